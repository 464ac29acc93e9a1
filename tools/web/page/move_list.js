// The list of moves with its side lines, and the ways to walk it.

import { button, guarded, html, onClick, part } from "./dom.js";

/** @import {Session} from "./session.js" */
/** @import {MoveNode} from "./tree.js" */

/** @typedef {{round: number, seat: number}} Count Seats count from whoever moved first. */

/**
 * @param {Session} session
 * @returns {DocumentFragment}
 */
function drawMoves(session) {
  const names = session.game.players.map(({ name }) => name);
  const first = names.indexOf(session.root.state?.to_move ?? "");
  /** @param {string} text */
  const comment = (text) => (text ? [html("span", { class: "comment" }, `${text} `)] : []);

  /**
   * @param {MoveNode} node
   * @param {Count} before
   * @param {ParentNode} into
   * @param {boolean} needsNumber
   * @returns {Count}
   */
  function drawMove(node, before, into, needsNumber) {
    const seat = (names.indexOf(node.player) - first + names.length) % names.length;
    const round = before.round + (seat <= before.seat ? 1 : 0);
    const number = round !== before.round ? `${round}. ` : needsNumber ? `${round}… ` : "";
    const attributes = {
      class: node.verdict?.grade ?? "",
      title: session.titleOf(node.player),
      tabindex: -1,
      "aria-current": node === session.current,
    };
    const move = html(
      "button",
      attributes,
      html("span", { class: "number" }, number),
      node.move + (node.mark || (node.verdict?.mark ?? "")),
    );
    move.addEventListener(
      "click",
      guarded(() => session.goTo(node)),
    );
    into.append(...comment(node.lead), move, " ", ...comment(node.comment));
    return { round, seat };
  }

  /**
   * @param {MoveNode} from
   * @param {Count} count
   * @param {ParentNode} into
   */
  function drawLine(from, count, into) {
    let needsNumber = false;
    for (let node = from; node.children.length > 0; node = node.children[0]) {
      const [main, ...others] = node.children;
      const after = drawMove(main, count, into, needsNumber);
      for (const other of others) {
        const variation = html("div", { class: "variation" });
        drawLine(other, drawMove(other, count, variation, true), variation);
        into.append(variation);
      }
      needsNumber = others.length > 0;
      count = after;
    }
  }

  const list = new DocumentFragment();
  list.append(...comment(session.comment));
  drawLine(session.root, { round: 0, seat: names.length }, list);
  return list;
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
    .findLast((move) => isChoice(move) && (move === node || move.parent?.children[0] !== move));
  const siblings = fork?.parent?.children ?? [];
  return fork && siblings[siblings.indexOf(fork) + step];
}

/**
 * @param {Session} session
 * @returns {Record<string, () => Promise<void>>} What each key does.
 */
export function setUpMoveList(session) {
  session.listen(() => {
    const list = part("moves");
    list.replaceChildren(drawMoves(session));
    const shown = list.querySelector('[aria-current="true"]');
    list.scrollTop = shown instanceof HTMLElement ? shown.offsetTop - list.clientHeight / 2 : 0;
    button("to-start").disabled = button("back").disabled = !session.current.parent;
    button("to-end").disabled = button("forward").disabled = session.current.children.length === 0;
    part("line-tools").hidden = session.current.isMainLine();
  });

  /** @param {(from: MoveNode) => MoveNode | null | undefined} choose */
  const walk = (choose) => async () => {
    const node = choose(session.goal);
    if (node) await session.goTo(node);
  };
  const keys = {
    Home: walk(() => session.root),
    ArrowLeft: walk((from) => from.parent),
    ArrowRight: walk((from) => from.children[0]),
    End: walk((from) => (session.mode === "play" ? session.live : from.continuation().at(-1))),
    ArrowUp: walk((from) => sideways(from, -1)),
    ArrowDown: walk((from) => sideways(from, 1)),
  };
  onClick("to-start", keys.Home);
  onClick("back", keys.ArrowLeft);
  onClick("forward", keys.ArrowRight);
  onClick("to-end", keys.End);
  onClick("promote", () => {
    session.current.makeMainLine();
    session.changed();
  });
  onClick("delete-line", () => session.cut(session.current));
  return keys;
}
