// A person's move, made a leg at a time. The server says where each leg may go, and why not.

import { ask } from "./api.js";
import { button, complain, find, onClick, part, say } from "./dom.js";

/** @import {Board} from "./board.js" */
/** @import {Session} from "./session.js" */
/** @import {MoveNode} from "./tree.js" */
/** @import {Entry} from "./types.js" */

export class MoveEntry {
  #session;
  #board;
  /** @type {string[]} */
  #route = [];
  /** @type {Entry | null} */
  #entry = null;
  /** @type {MoveNode | null} The position that the route is from. */
  #node = null;
  #pressedAgain = false;
  /** Clicks come faster than answers, and are taken in order. */
  #queue = Promise.resolve();

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    session.listen(() => {
      if (session.current !== this.#node || session.mode === "edit" || !session.isHumansTurn)
        this.#route = [];
      this.#node = session.current;
      this.#draw();
    });
    onClick("end-turn", () => this.#later(() => this.#finish()));
    onClick("cancel-turn", () => this.cancel());
    const typed = find("typed-move", HTMLInputElement);
    part("typing").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = typed.value;
      this.#later(async () => {
        this.#checkTurn();
        const { move } = await this.#enter({ text });
        typed.value = "";
        this.#route = [];
        this.#draw();
        await this.#play(move ?? text, true);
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
    const session = this.#session;
    if (session.isHumansTurn && session.goal === session.current) return;
    throw new Error(
      session.isOver ? "the game is over" : `wait for ${session.titleOf(session.state.to_move)} to move`,
    );
  }

  /**
   * @param {{route: string[]} | {text: string}} attempt
   * @returns {Promise<Entry>}
   */
  async #enter(attempt) {
    const { current } = this.#session;
    /** @type {Entry} */
    const entry = await ask("enter", { ...this.#session.request(), ...attempt });
    if (this.#session.goal !== current) throw new DOMException("", "AbortError");
    if (entry.refusal) throw new Error(entry.refusal);
    return entry;
  }

  /**
   * @param {string} square
   * @param {boolean} slides Whether the piece has yet to get there, as it has if it was dragged.
   */
  async #reach(square, slides) {
    this.#checkTurn();
    const { pieces, to_move: mover } = this.#session.state;
    const isOwn = pieces.some((piece) => piece.square === square && piece.owner === mover);
    const route = this.#route.length === 1 && isOwn && slides ? [square] : [...this.#route, square];
    const entry = await this.#enter({ route });
    if (slides) await this.#board.animate({ route: route.slice(-2), captured: entry.captured });
    if (this.#session.goal !== this.#node) return;
    [this.#route, this.#entry] = [route, entry];
    if (entry.move && entry.next.length === 0) return this.#finish();
    say(
      route.length === 1
        ? ""
        : entry.move
          ? "Go on, or end your turn here."
          : entry.must_capture
            ? "You must go on capturing."
            : "Go on.",
    );
    this.#draw();
  }

  async #finish() {
    if (this.#route.length > 0 && this.#entry?.move) await this.#play(this.#entry.move, false);
  }

  /**
   * @param {string} move
   * @param {boolean} animated
   */
  async #play(move, animated) {
    say("");
    await this.#session.play(move, { animated });
  }

  #draw() {
    const session = this.#session;
    const route = this.#route;
    const entry = route.length > 0 ? this.#entry : null;
    part("entry").hidden = route.length < 2;
    button("end-turn").disabled = !entry?.move;
    if (session.mode === "edit") return;

    const { pieces, movable, must_capture: mustCapture } = session.state;
    const head = route[route.length - 1];
    const latest = session.current
      .path()
      .slice(session.mode === "play" ? 1 - session.game.players.length : -1);
    this.#board.lay(session.game, session.view);
    this.#board.show({
      // A piece may land where it has just taken another.
      pieces: pieces
        .filter(({ square }) => square !== head || square === route[0])
        .map((piece) => (piece.square === route[0] ? { ...piece, square: head } : piece)),
      trails: latest.map((node) => node.state?.last?.route ?? []),
      movable: session.isHumansTurn ? movable : [],
      forced: session.isHumansTurn && mustCapture && route.length < 2 ? movable : [],
      held: route,
      targets: entry?.next,
      taken: entry?.captured.filter((square) => square !== head),
    });
  }
}
