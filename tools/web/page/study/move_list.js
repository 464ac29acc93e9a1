// The list of moves with its side lines, and the ways to walk it.

import { arrange, button, html, part, setText, update } from "../dom.js";
import { titleOf } from "../engine/catalogue.js";
import { actionButton, onClick } from "../messages.js";

/** @import {Session} from "../model/session.js" */
/** @import {MoveNode} from "../model/tree.js" */

/**
 * @typedef {{round: number, seat: number}} Count Seats count from whoever moved first.
 * @typedef {Record<"lead" | "move" | "number" | "text" | "comment" | "variation", HTMLElement>} Parts
 */

/** @type {WeakMap<MoveNode, Parts>} A move keeps its elements for as long as its game is open. */
const drawn = new WeakMap();

/**
 * @param {Session} session
 * @param {MoveNode} node
 */
function partsOf(session, node) {
  const known = drawn.get(node);
  if (known) return known;
  const [number, text] = [html("span", { class: "number" }), html("span")];
  const move = actionButton(
    { title: titleOf(session.info, node.player), tabindex: -1 },
    () => session.goTo(node),
    number,
    text,
  );
  const [lead, comment] = [html("span", { class: "comment" }), html("span", { class: "comment" })];
  const parts = { lead, move, number, text, comment, variation: html("div", { class: "variation" }) };
  drawn.set(node, parts);
  return parts;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function remark(element, text) {
  setText(element, text);
  return text ? [element] : [];
}

/** @param {Session} session */
function drawMoves(session) {
  const { game, info, current } = session;
  const names = info.players.map(({ name }) => name);
  const first = names.indexOf(game.root.state?.to_move ?? "");
  const verdicts = game.review?.moves ?? [];
  const mainLine = new Set(game.root.continuation());

  /**
   * @param {MoveNode} node
   * @param {Count} before
   * @param {boolean} needsNumber
   * @param {HTMLElement[]} into
   * @returns {Count}
   */
  function drawMove(node, before, needsNumber, into) {
    const parts = partsOf(session, node);
    const seat = (names.indexOf(node.player) - first + names.length) % names.length;
    const round = before.round + (seat <= before.seat ? 1 : 0);
    const verdict = mainLine.has(node) ? verdicts[node.ply - 1] : undefined;
    setText(parts.number, round !== before.round ? `${round}. ` : needsNumber ? `${round}… ` : "");
    setText(parts.text, node.move + (node.mark || (verdict?.mark ?? "")));
    const owner = names.length > 2 ? `owner-${node.player}` : "";
    update(parts.move, { class: `${verdict?.grade ?? ""} ${owner}`, "aria-current": node === current });
    into.push(...remark(parts.lead, node.lead), parts.move, ...remark(parts.comment, node.comment));
    return { round, seat };
  }

  /**
   * @param {MoveNode} from
   * @param {Count} count
   * @param {HTMLElement[]} into
   */
  function drawLine(from, count, into) {
    let needsNumber = false;
    for (let node = /** @type {MoveNode | undefined} */ (from); node; node = node.next) {
      const { next } = node;
      const after = next ? drawMove(next, count, needsNumber, into) : count;
      const others = node.children.filter((child) => child !== next);
      for (const other of others) {
        /** @type {HTMLElement[]} */
        const line = [];
        drawLine(other, drawMove(other, count, true, line), line);
        const { variation } = partsOf(session, other);
        arrange(variation, line);
        into.push(variation);
      }
      needsNumber = others.length > 0;
      count = after;
    }
  }

  const list = remark(partsOf(session, game.root).comment, game.item.comment);
  drawLine(game.root, { round: 0, seat: names.length }, list);
  arrange(part("moves"), list);
}

/**
 * The same place in the side line above or below.
 * @param {MoveNode} node
 * @param {number} step
 */
function sideways(node, step) {
  const isChoice = (/** @type {MoveNode} */ move) => (move.parent?.children.length ?? 0) > 1;
  const fork = node
    .path()
    .findLast((move) => isChoice(move) && (move === node || move.parent?.next !== move));
  const siblings = fork?.parent?.children ?? [];
  return fork && siblings[siblings.indexOf(fork) + step];
}

/**
 * @param {Session} session
 * @returns {Record<string, () => Promise<void>>} What each key does.
 */
export function setUpMoveList(session) {
  /** @type {MoveNode | undefined} */
  let shown;
  session.listen(() => {
    const { current } = session;
    const list = part("moves");
    drawMoves(session);
    if (current !== shown)
      list.scrollTop = current.parent ? partsOf(session, current).move.offsetTop - list.clientHeight / 2 : 0;
    shown = current;
    button("to-start").disabled = button("back").disabled = !current.parent;
    button("forward").disabled = current.children.length === 0;
    button("to-end").disabled = !current.next;
  });

  /** @param {(from: MoveNode) => MoveNode | null | undefined} choose */
  const walk = (choose) => async () => {
    const node = ["play", "analyse", "practice"].includes(session.mode) && choose(session.goal);
    if (node) await session.goTo(node);
  };
  const keys = {
    Home: walk(() => session.game.root),
    ArrowLeft: walk((from) => from.parent),
    ArrowRight: walk((from) => from.children[0]),
    End: walk((from) => from.continuation().at(-1)),
    ArrowUp: walk((from) => sideways(from, -1)),
    ArrowDown: walk((from) => sideways(from, 1)),
  };
  onClick("to-start", keys.Home);
  onClick("back", keys.ArrowLeft);
  onClick("forward", keys.ArrowRight);
  onClick("to-end", keys.End);
  return keys;
}
