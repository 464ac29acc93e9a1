// A game's moves, with their side lines.

/** @import {FlatNode, State, Verdict} from "./types.js" */

export class MoveNode {
  /** @type {MoveNode[]} The first goes on with the line, and the rest are side lines. */
  children = [];
  mark = "";
  /** Comments before the move, and after it. */
  lead = "";
  comment = "";
  /** @type {string[]} */
  glyphs = [];
  /** @type {Verdict | undefined} */
  verdict;
  /** @type {State | undefined} The game after the move, once the server has been asked. */
  state;

  /**
   * With no parent, it is the start of the game.
   * @param {MoveNode | null} [parent]
   * @param {string} [move]
   * @param {string} [player]
   */
  constructor(parent = null, move = "", player = "") {
    this.parent = parent;
    this.move = move;
    this.player = player;
  }

  /**
   * The child for a move, which is added if it is new.
   * @param {string} move
   * @param {string} player
   */
  after(move, player) {
    const known = this.children.find((child) => child.move === move);
    if (known) return known;
    const child = new MoveNode(this, move, player);
    this.children.push(child);
    return child;
  }

  /** The moves that lead here. */
  path() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The moves that follow, without side lines. */
  continuation() {
    const nodes = [];
    for (let node = this.children[0]; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  isMainLine() {
    return this.path().every((node) => node.parent?.children[0] === node);
  }

  makeMainLine() {
    for (const node of this.path()) {
      node.detach();
      node.parent?.children.unshift(node);
    }
  }

  detach() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}

/**
 * @param {MoveNode} root
 * @returns {{nodes: FlatNode[], indexOf: (node: MoveNode) => number}}
 */
export function flatten(root) {
  const order = [...root.children];
  for (const node of order) order.push(...node.children);
  const indices = new Map(order.map((node, index) => [node, index]));
  /** @param {MoveNode | null} node */
  const indexOf = (node) => (node && indices.get(node)) ?? -1;
  const nodes = order.map(({ parent, move, player, mark, lead, comment, glyphs, verdict }) => ({
    parent: indexOf(parent),
    move,
    player,
    mark,
    lead,
    comment,
    glyphs,
    verdict,
  }));
  return { nodes, indexOf };
}

/**
 * @param {FlatNode[]} flat
 * @returns {{root: MoveNode, nodeAt: (index: number) => MoveNode}}
 */
export function grow(flat) {
  const root = new MoveNode();
  /** @type {MoveNode[]} */
  const nodes = [];
  /** @param {number} index */
  const nodeAt = (index) => nodes[index] ?? root;
  for (const { parent, move, player, mark = "", lead = "", comment = "", glyphs = [], verdict } of flat) {
    nodes.push(
      Object.assign(new MoveNode(nodeAt(parent), move, player), { mark, lead, comment, glyphs, verdict }),
    );
  }
  for (const aside of [false, true]) {
    nodes.forEach((node, index) => Boolean(flat[index].aside) === aside && node.parent?.children.push(node));
  }
  return { root, nodeAt };
}
