// Which of My games this tab has on its board, and where in it. Every part of that screen listens.

import { tabStorage } from "../store/web_storage.js";
import { Game } from "./game.js";

/** @import {Item, Mode, Place} from "../store/item.js" */
/** @import {Library} from "../store/library.js" */
/** @import {Move, State} from "../types.js" */
/** @import {MoveNode} from "./tree.js" */

/** @param {Game} game */
const placeKey = (game) => `crownhead-place-${game.item.id}`;

/**
 * @param {Item} item
 * @param {Mode | undefined} wanted
 * @returns {Mode}
 */
function modeFor({ kind, terms }, wanted) {
  if (kind === "setup") return "edit";
  if (kind === "lesson" || kind === "practice") return kind;
  return terms && wanted !== "analyse" ? "play" : "analyse";
}

export class Session {
  // Listeners are told nothing until there is a game.
  game = /** @type {Game} */ (/** @type {unknown} */ (null));
  current = /** @type {MoveNode} */ (/** @type {unknown} */ (null));
  /** Where the board is on its way to. Only the latest wish counts. */
  goal = this.current;
  /** @type {Mode} */
  mode = "play";
  view = 0;
  /** @type {Place["file"]} */
  file = null;
  /** Whether the board is the screen on show. */
  isShown = false;
  /** Whether another tab has taken over the playing of this game. */
  isElsewhere = false;
  /** A review has the engine to itself. */
  isReviewing = false;
  /** @type {MoveNode | null} Where a puzzle is waiting for a move. */
  toSolve = null;
  /** @type {(move: Move, isWanted: () => boolean) => Promise<void>} Shows a move being made. */
  animate = async () => {};
  /** @type {(move: string, animated: boolean) => Promise<void>} Takes a move at a puzzle. */
  attempt = async () => {};
  /** Is told when a game is put on the board. */
  onShow = () => {};

  /** @type {(() => void)[]} */
  #listeners = [];
  #wishes = 0;

  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  get info() {
    return this.game.info;
  }

  get state() {
    return /** @type {State} */ (this.current.state);
  }

  /** Whether this tab should be playing the game: moving for the computer, and running the clocks. */
  get isLive() {
    const { isShown, mode, game, isElsewhere } = this;
    return isShown && mode === "play" && game.isInPlay && !isElsewhere && !game.item.deleted;
  }

  /** Whether what is on the board is none of My games. */
  get isPassing() {
    return this.mode === "lesson" || this.mode === "practice";
  }

  /** Whether a person may move on the board as it is. */
  get takesMoves() {
    if (this.mode === "edit" || this.state.result) return false;
    if (this.mode === "lesson") return this.current === this.game.root;
    if (this.mode === "practice") return this.current === this.toSolve;
    const { game, current } = this;
    return (
      this.mode === "analyse" ||
      (game.isInPlay && current === game.end && game.humans.includes(this.state.to_move))
    );
  }

  /** @returns {Place} */
  get place() {
    return { moves: this.goal.moves(), mode: this.mode, view: this.view, file: this.file };
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    if (!this.game) return;
    if (!this.isPassing) tabStorage.set(placeKey(this.game), this.place);
    for (const listener of this.#listeners) listener();
  }

  /**
   * Puts a game on the board, by default as it was left. Changes nothing if the engine refuses it.
   * @param {Item | Game} subject
   * @param {Place} [place]
   */
  async show(subject, place = {}) {
    await this.#load(subject, place);
    Object.assign(this, { isShown: true, isElsewhere: false });
    if (this.isLive) this.library.claim(this.game.item.id);
    this.onShow();
    this.changed();
  }

  /**
   * Takes another version of the game, where the last was being looked at.
   * @param {Item} item
   */
  async replace(item) {
    await this.#load(item, this.place);
    this.changed();
  }

  hide() {
    ++this.#wishes;
    this.isShown = false;
    this.changed();
  }

  /**
   * Saves a game that has changed, which need not be on the board any more.
   * @param {Game} [game]
   */
  save(game = this.game) {
    const place = game === this.game ? this.place : game.item.place;
    this.library.save(Object.assign(game.toItem(), { place, changed: Date.now(), deleted: 0 }));
  }

  /**
   * @param {MoveNode} node
   * @param {{animated?: boolean}} [options] By default, a step forward is.
   */
  async goTo(node, { animated = node.parent === this.current && this.goal === this.current } = {}) {
    const isWanted = () => this.goal === node;
    this.goal = node;
    try {
      const { last } = await this.game.stateOf(node);
      if (animated && last && isWanted()) await this.animate(last, isWanted);
    } catch (problem) {
      this.goal = this.current;
      throw problem;
    }
    if (!isWanted()) return;
    this.current = node;
    this.changed();
  }

  /** @param {"play" | "analyse"} mode */
  async setMode(mode) {
    await this.show(this.game, { ...this.place, mode });
  }

  /**
   * @param {Item | Game} subject
   * @param {Place} wanted
   */
  async #load(subject, wanted) {
    const wish = ++this.#wishes;
    const isOpen =
      !(subject instanceof Game) && subject.stamp !== "" && subject.stamp === this.game?.item.stamp;
    const game =
      subject instanceof Game
        ? subject
        : isOpen && subject.id === this.game.item.id
          ? this.game
          : new Game(subject);
    /** @type {Place} */
    const place = { ...game.item.place, ...tabStorage.get(placeKey(game)), ...wanted };
    const mode = modeFor(game.item, place.mode);
    // Coming back to play always means where the game has got to.
    const current = mode === "play" ? game.end : game.root.follow(place.moves ?? []);
    await Promise.all([...new Set([game.root, current, game.end])].map((node) => game.stateOf(node)));
    if (wish !== this.#wishes) throw new DOMException("", "AbortError");

    const seat = game.humans[0] ?? game.root.state?.to_move;
    const view = place.view ?? game.info.players.find(({ name }) => name === seat)?.quarter_turns ?? 0;
    Object.assign(this, { game, current, goal: current, mode, view, file: place.file ?? null });
  }
}
