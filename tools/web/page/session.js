// What this tab is looking at. Every other part of the page listens to it.

import { ask } from "./api.js";
import { flatten, grow, MoveNode } from "./tree.js";

/** @import {Catalogue, GameInfo, GameRecord, Move, Piece, ReviewSummary, State, Tag} from "./types.js" */

/**
 * @typedef {"play" | "analyse" | "edit"} Mode
 *
 * @typedef {{pieces: Piece[], to_move: string}} Draft A position that is being set up.
 *
 * @typedef {object} ViewState How a game is being played and looked at.
 * @property {Mode} [mode]
 * @property {string[]} [humans]
 * @property {number} [level]
 * @property {number} [view] Clockwise quarter turns of the board.
 * @property {number} [current] Indices into the nodes.
 * @property {number} [live]
 * @property {string} [resigner]
 * @property {ReviewSummary | null} [review]
 * @property {Draft | null} [draft]
 */

const USUAL_LEVEL = 4;

export class Session {
  /** @type {Mode} */
  mode = "play";
  /** @type {string[]} */
  humans = [];
  level = USUAL_LEVEL;
  view = 0;
  /** @type {Tag[]} */
  tags = [];
  comment = "";
  /** Who has given up a game of two. */
  resigner = "";
  /** @type {ReviewSummary | null} */
  review = null;
  /** @type {Draft | null} */
  draft = null;
  /** A review has the engine to itself. */
  isReviewing = false;
  root = new MoveNode();
  current = this.root;
  /** Where the game in play has got to. */
  live = this.root;
  /** @type {(move: Move, isWanted: () => boolean) => Promise<void>} Shows a move being made. */
  animate = async () => {};

  /** Where the page is on its way to. Only the latest wish counts. */
  #goal = this.root;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    /** @type {GameInfo} */
    this.game = catalogue.games[0];
  }

  get state() {
    return /** @type {State} */ (this.current.state);
  }

  get goal() {
    return this.#goal;
  }

  get isOver() {
    return Boolean(this.state.result) || (this.resigner !== "" && this.current === this.live);
  }

  get isHumansTurn() {
    if (this.mode === "analyse") return !this.state.result;
    return !this.isOver && this.humans.includes(this.state.to_move);
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  /** @param {string} player */
  titleOf(player) {
    return this.game.players.find(({ name }) => name === player)?.title ?? player;
  }

  /** @param {number} side */
  sideTitle(side) {
    return this.game.players
      .filter((_, seat) => seat % this.game.sides === side)
      .map(({ title }) => title)
      .join(" and ");
  }

  /**
   * Just the keys that say which game is meant: its name, and its house rule if it has one.
   * @param {{game: string}} [source]
   * @returns {{game: string} & Record<string, string>}
   */
  variant(source = this.game) {
    const rules = Object.entries(source).filter(
      ([key, value]) => value && this.catalogue.house_rules.includes(key),
    );
    return { game: source.game, ...Object.fromEntries(rules) };
  }

  /**
   * The game up to a node, as the server takes it.
   * @param {MoveNode} [node]
   */
  request(node = this.current) {
    return {
      ...this.variant(),
      position: this.root.state?.position,
      moves: node.path().map(({ move }) => move),
    };
  }

  /** @returns {GameRecord & ViewState} All that `open` needs to come back to this. */
  snapshot() {
    const { nodes, indexOf } = flatten(this.root);
    const { tags, comment, mode, humans, level, view, resigner, review, draft } = this;
    return {
      ...this.variant(),
      position: this.root.state?.position,
      nodes,
      tags,
      comment,
      mode,
      humans,
      level,
      view,
      resigner,
      review,
      draft,
      current: indexOf(this.current),
      live: indexOf(this.live),
    };
  }

  /**
   * Changes nothing if the server refuses it.
   * @param {GameRecord & ViewState} saved
   */
  async open(saved) {
    const { root, nodeAt } = grow(saved.nodes ?? []);
    const current = nodeAt(saved.current ?? -1);
    const start = { ...this.variant(saved), position: saved.position };
    root.state = await ask("state", start);
    current.state ??= await ask("state", { ...start, moves: current.path().map(({ move }) => move) });
    const game = this.catalogue.games.find((known) =>
      Object.entries(this.variant(saved)).every(([key, value]) => this.variant(known)[key] === value),
    );
    if (!game) throw new Error(`there is no game ${saved.game}`);

    const humans = saved.humans ?? [/** @type {State} */ (current.state).to_move];
    const seat = game.players.find(({ name }) => humans.includes(name));
    const {
      mode = "analyse",
      level = this.level,
      view = seat?.quarter_turns ?? 0,
      tags = [],
      comment = "",
      resigner = "",
      review = null,
      draft = null,
    } = saved;
    Object.assign(this, {
      game,
      root,
      current,
      humans,
      mode,
      level,
      view,
      tags,
      comment,
      resigner,
      review,
      draft,
    });
    this.live = saved.live === undefined ? current : nodeAt(saved.live);
    this.#goal = current;
    this.changed();
  }

  /**
   * Opens a game at the end of some moves.
   * @param {GameRecord} start
   * @param {string[]} moves
   */
  async openLine(start, moves) {
    /** @type {State} */
    const { played } = await ask("state", { ...start, moves });
    await this.open({
      ...start,
      nodes: played.map((move, index) => ({ ...move, parent: index - 1 })),
      current: played.length - 1,
    });
  }

  /** @param {MoveNode} node */
  async goTo(node) {
    const isStep = node.parent === this.current && this.#goal === this.current;
    this.#goal = node;
    try {
      node.state ??= await ask("state", this.request(node));
    } catch (problem) {
      this.#goal = this.current;
      throw problem;
    }
    await this.#arrive(node, isStep);
  }

  /**
   * Makes a move from the current position, unless the page moves on first.
   * @param {string} move
   * @param {{animated?: boolean}} [options]
   */
  async play(move, { animated = true } = {}) {
    const { current, mode } = this;
    /** @type {State} */
    const state = await ask("state", { ...this.request(), moves: [...this.request().moves, move] });
    if (this.#goal !== current || this.mode !== mode || !state.last) return;
    const node = current.after(state.last.move, state.last.player);
    node.state = state;
    if (mode === "play") {
      node.makeMainLine();
      this.live = node;
      this.resigner = "";
      // They told of another ending.
      this.tags = this.tags.filter(({ name }) => !["Result", "Winners", "Termination"].includes(name));
    }
    this.#goal = node;
    await this.#arrive(node, animated);
  }

  /**
   * Drops a move and all that follows it.
   * @param {MoveNode} node
   */
  async cut(node) {
    if (!node.parent) return;
    if (this.live.path().includes(node)) Object.assign(this, { live: node.parent, resigner: "" });
    node.detach();
    await this.goTo(node.parent);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === "play" && this.mode !== "play" && this.current !== this.live)
      Object.assign(this, { live: this.current, resigner: "" });
    if (mode !== this.mode) this.draft = null;
    this.mode = mode;
    this.changed();
  }

  /**
   * @param {MoveNode} node
   * @param {boolean} animated
   */
  async #arrive(node, animated) {
    const isWanted = () => this.#goal === node;
    if (animated && node.state?.last && isWanted()) await this.animate(node.state.last, isWanted);
    if (!isWanted()) return;
    this.current = node;
    this.changed();
  }
}
