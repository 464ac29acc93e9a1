// A person's move, made a leg at a time. The state lists the legs that are legal, so the engine is asked
// only about any other: it may be a move's short form, and if not, the engine says what is wrong.

import { button, input, part } from "../dom.js";
import { titleOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { complain, onClick, onSubmit, say, sentence } from "../messages.js";
import { goalOf, goalText, handText, latestMoves } from "./coaching.js";

/** @import {Session} from "../model/session.js" */
/** @import {Entry, Piece} from "../types.js" */
/** @import {Board} from "./board.js" */

export class MoveEntry {
  #session;
  #board;
  #play;
  /** @type {string[]} */
  #route = [];
  /** @type {Entry | null} */
  #entry = null;
  /** @type {Piece | undefined} One that was pressed and cannot move. */
  #inspected;
  /** What the route is from. */
  #subject = "";
  #pressedAgain = false;
  /** Clicks come faster than pieces slide, and are taken in order. */
  #queue = Promise.resolve();

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {(move: string, animated: boolean) => Promise<void>} play
   */
  constructor(session, board, play) {
    this.#session = session;
    this.#board = board;
    this.#play = play;
    session.listen(() => {
      const subject = `${session.game.item.id} ${session.mode} ${session.current.ply} ${session.state.position}`;
      if (subject !== this.#subject) this.#inspected = undefined;
      if (subject !== this.#subject || !session.takesMoves) this.#route = [];
      this.#subject = subject;
      this.#draw();
    });
    onClick("end-turn", () => this.#later(() => this.#finish()));
    onClick("cancel-turn", () => this.cancel());
    onSubmit("typing", () => {
      const text = input("typed-move").value;
      this.#later(async () => {
        this.#checkTurn();
        const { move } = await this.#askAbout({ text });
        input("typed-move").value = "";
        this.cancel();
        await play(move ?? text, true);
      });
    });
  }

  /** @param {string} square */
  holds(square) {
    return this.#route.at(-1) === square;
  }

  /** @param {string} square */
  press(square) {
    this.#later(async () => {
      this.#pressedAgain = this.holds(square);
      if (!this.#pressedAgain) await this.#reach(square, true);
    });
  }

  /**
   * @param {string} from
   * @param {string | undefined} to
   */
  release(from, to) {
    this.#later(async () => {
      if (!this.holds(from)) return;
      if (to && to !== from) return this.#reach(to, false);
      this.#board.drag(from);
      if (to && this.#pressedAgain) await (this.#route.length > 1 ? this.#finish() : this.cancel());
    });
  }

  cancel() {
    if (this.#route.length === 0) return;
    this.#route = [];
    say("");
    this.#draw();
  }

  /** @param {() => Promise<void>} action */
  #later(action) {
    this.#queue = this.#queue.then(action).catch((problem) => {
      complain(problem);
      if (this.#session.goal === this.#session.current) this.#draw();
    });
  }

  #checkTurn() {
    const { takesMoves, goal, current, game, state, isPassing, info } = this.#session;
    if (goal !== current || (isPassing && !takesMoves)) throw new DOMException("", "AbortError");
    if (takesMoves) return;
    if (current !== game.end && !state.result)
      throw new Error("this is an earlier position; choose Play from here, or Analyse, to move in it");
    throw new Error(
      state.result || !game.isInPlay
        ? "the game is over"
        : `wait for ${titleOf(info, state.to_move)} to move`,
    );
  }

  /**
   * @param {{route: string[]} | {text: string}} attempt
   * @returns {Promise<Entry>}
   */
  async #askAbout(attempt) {
    const { current, game } = this.#session;
    const entry = await ask("enter", { ...game.request(current), ...attempt });
    if (this.#session.goal !== current) throw new DOMException("", "AbortError");
    if (!entry.refusal) return entry;
    const goal = this.#inspected ? goalText(this.#session, this.#inspected) : "";
    throw new Error(`${sentence(entry.refusal)} ${goal}`.trim());
  }

  /**
   * @param {string} square
   * @param {boolean} slides Whether the piece has yet to get there, as it has if it was dragged.
   */
  async #reach(square, slides) {
    this.#checkTurn();
    const { current, state } = this.#session;
    const piece = state.pieces.find((candidate) => candidate.square === square);
    if (this.#route.length === 1 && piece?.owner === state.to_move && slides) this.#route = [];
    const route = [...this.#route, square];
    this.#inspected = route.length === 1 ? piece : undefined;
    const entry =
      state.legs.find((leg) => String(leg.route) === String(route)) ?? (await this.#askAbout({ route }));
    const isWanted = () => this.#session.goal === current;
    const captured = entry.captured.filter(
      (victim) => route.length === 2 || !this.#entry?.captured.includes(victim),
    );
    if (slides && (route.length > 1 || entry.move))
      await this.#board.animate({ route: route.slice(-2), captured }, isWanted);
    else if (route.length > 1) this.#board.onLeg(captured.length > 0);
    if (!isWanted()) return;
    [this.#route, this.#entry, this.#inspected] = [route, entry, undefined];
    if (entry.move && entry.next.length === 0) return this.#finish();
    const held = this.#held();
    say(held ? handText(this.#session, held, entry, route.length - 1) : "");
    this.#draw();
  }

  #held() {
    return this.#session.state.pieces.find(({ square }) => square === this.#route[0]);
  }

  async #finish() {
    const move = this.#entry?.move;
    if (this.#route.length === 0 || !this.#entry || !move) return;
    this.#entry = { ...this.#entry, next: [], move: null };
    say("");
    try {
      await this.#play(move, false);
    } finally {
      this.#route = [];
    }
    if (this.#session.goal === this.#session.current) this.#draw();
  }

  #draw() {
    const session = this.#session;
    const route = this.#route;
    const entry = route.length > 0 ? this.#entry : null;
    part("entry").hidden = route.length < 2 || entry?.next.length === 0;
    button("end-turn").disabled = !entry?.move;
    this.#board.lay(session.info, session.view);
    if (session.mode === "edit") return;

    const { pieces, movable, must_capture: mustCapture } = session.state;
    const head = route[route.length - 1];
    this.#board.show({
      // A piece may land where it has just taken another.
      pieces: pieces
        .filter(({ square }) => square !== head || square === route[0])
        .map((piece) => (piece.square === route[0] ? { ...piece, square: head } : piece)),
      latest: latestMoves(session),
      movable: session.takesMoves ? movable : [],
      forced: session.takesMoves && mustCapture && route.length < 2 ? movable : [],
      held: route,
      targets: entry?.next,
      taken: entry?.captured.filter((square) => square !== head),
      goal: goalOf(session.info, this.#held() ?? this.#inspected),
    });
  }
}
