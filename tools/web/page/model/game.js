// One of My games, opened: its moves as a tree, and what the engine says of each position.

import { infoOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { flatten, grow } from "./tree.js";

/** @import {Item} from "../store/item.js" */
/** @import {Result, State} from "../types.js" */
/** @import {MoveNode} from "./tree.js" */

/**
 * @param {{result: Result | null, status: string}} state
 * @returns {Item["result"]}
 */
export const resultOf = ({ result, status }) =>
  result && { ...result, status: status.replace(": as recorded", "") };

/**
 * Only such a game's moves may change.
 * @param {Item} item
 */
export const isInPlay = ({ kind, terms, result }) => kind === "game" && terms !== null && result === null;

export class Game {
  /** @param {Item} item */
  constructor(item) {
    /** Its `nodes` are as they were last saved. */
    this.item = item;
    this.info = infoOf(item.variant);
    this.root = grow(item.nodes);
  }

  get isInPlay() {
    return isInPlay(this.item);
  }

  get humans() {
    return this.item.terms?.humans ?? [];
  }

  /** Of the main line. */
  get end() {
    return this.root.continuation().at(-1) ?? this.root;
  }

  /** Null unless the main line still begins with the moves that were reviewed. */
  get review() {
    const { review } = this.item;
    const line = this.root.continuation();
    return review?.moves.every(({ move }, index) => line[index]?.move === move) ? review : null;
  }

  /** @param {MoveNode} node */
  verdictOn(node) {
    return node.isMainLine() ? this.review?.moves[node.ply - 1] : undefined;
  }

  /**
   * The game up to a node, as the engine takes it.
   * @param {MoveNode} node
   * @param {string[]} [more] Moves that follow.
   */
  request(node, more = []) {
    const { variant, position, terms } = this.item;
    return { ...variant, position, moves: [...node.moves(), ...more], ...terms };
  }

  /** The main line, with the tags and the result. */
  record() {
    const { tags, result } = this.item;
    return { ...this.request(this.end), tags, ...result };
  }

  /**
   * @param {MoveNode} node
   * @returns {Promise<State>}
   */
  async stateOf(node) {
    return (node.state ??= await ask("state", this.request(node)));
  }

  /** The item, with the moves as they are now. */
  toItem() {
    return Object.assign(this.item, { nodes: flatten(this.root) });
  }
}
