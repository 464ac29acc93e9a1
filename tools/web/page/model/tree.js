// A game's moves, with their side lines.

/** @import {FlatNode, State} from "../types.js" */

export class MoveNode {
  /** @type {MoveNode[]} The first goes on with the line, unless it is `aside`. */
  children = [];
  /** Whether it is a side line from where its parent's line ends. */
  aside = false;
  mark = "";
  /** Comments before the move, and after it. */
  lead = "";
  comment = "";
  /** @type {string[]} */
  glyphs = [];
  /** @type {number | undefined} The mover's seconds after the move. */
  left;
  /** @type {State | undefined} The game after the move, once the engine has been asked. */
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
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /** @returns {MoveNode | undefined} The move that goes on with the line. */
  get next() {
    return this.children[0]?.aside ? undefined : this.children[0];
  }

  /** @param {string} move */
  child(move) {
    return this.children.find((child) => child.move === move);
  }

  /**
   * The child for a move, which is added if it is new.
   * @param {{move: string, player: string}} played
   */
  after({ move, player }) {
    const known = this.child(move);
    if (known) return known;
    const child = new MoveNode(this, move, player);
    child.aside = this.children[0]?.aside ?? false;
    this.children.push(child);
    return child;
  }

  /**
   * Where some moves lead, for as far as the tree has them.
   * @param {string[]} moves
   */
  follow(moves) {
    let node = /** @type {MoveNode} */ (this);
    for (const move of moves) {
      const child = node.child(move);
      if (!child) break;
      node = child;
    }
    return node;
  }

  /** The moves that lead here. */
  path() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  moves() {
    return this.path().map(({ move }) => move);
  }

  /** The moves that follow, without side lines. */
  continuation() {
    const nodes = [];
    for (let node = this.next; node; node = node.next) nodes.push(node);
    return nodes;
  }

  isMainLine() {
    return this.path().every((node) => node.parent?.next === node);
  }

  makeMainLine() {
    for (const node of this.path()) {
      node.detach();
      node.parent?.children.unshift(node);
      for (const sibling of node.parent?.children ?? []) sibling.aside = false;
    }
  }

  detach() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}

/**
 * Keys that say nothing are left out.
 * @param {MoveNode} root
 * @returns {FlatNode[]}
 */
export function flatten(root) {
  const order = [...root.children];
  for (const node of order) order.push(...node.children);
  const indices = new Map(order.map((node, index) => [/** @type {MoveNode | null} */ (node), index]));
  return order.map(({ parent, move, player, mark, lead, comment, glyphs, aside, left }) => ({
    parent: indices.get(parent) ?? -1,
    move,
    player,
    ...(mark && { mark }),
    ...(lead && { lead }),
    ...(comment && { comment }),
    ...(glyphs.length > 0 && { glyphs }),
    ...(aside && { aside }),
    ...(left !== undefined && { left }),
  }));
}

/**
 * @param {FlatNode[]} flat
 * @returns {MoveNode} The root.
 */
export function grow(flat) {
  const root = new MoveNode();
  /** @type {MoveNode[]} */
  const nodes = [];
  for (const { parent, move, player, ...notes } of flat)
    nodes.push(Object.assign(new MoveNode(nodes[parent] ?? root, move, player), notes));
  for (const node of nodes) if (!node.aside) node.parent?.children.push(node);
  for (const node of nodes.filter(({ aside }) => aside)) {
    node.aside = !node.parent?.next;
    node.parent?.children.push(node);
  }
  return root;
}

/**
 * A line with no side lines.
 * @param {{move: string, player: string}[]} played
 * @returns {FlatNode[]}
 */
export const lineOf = (played) =>
  played.map(({ move, player }, index) => ({ parent: index - 1, move, player }));
