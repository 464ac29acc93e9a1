// Release 0.1.0 kept one game for each tab, and one for the browser. These move into My games.

import { infoOf, variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { resultOf } from "../model/game.js";
import { newItem, tagOf } from "./item.js";
import { browserStorage, tabStorage } from "./web_storage.js";

/** @import {FlatNode, Review, State, Tag, Verdict} from "../types.js" */
/** @import {Item} from "./item.js" */
/** @import {Library} from "./library.js" */

/**
 * @typedef {FlatNode & {verdict?: Verdict}} OldNode
 *
 * @typedef {object} OldGame
 * @property {string} game
 * @property {string} position
 * @property {OldNode[]} nodes
 * @property {Tag[]} tags
 * @property {string} comment
 * @property {"play" | "analyse" | "edit"} mode
 * @property {string[]} humans
 * @property {number} level
 * @property {number} view
 * @property {string} resigner
 * @property {Omit<Review, "moves"> | null} review
 * @property {Item["draft"]} draft
 * @property {number} current
 * @property {number} live
 */

const KEY = "crownhead-1";

/**
 * @param {OldNode[]} nodes
 * @param {number} index
 */
function pathTo(nodes, index) {
  const path = [];
  for (let node = nodes[index]; node; node = nodes[node.parent]) path.push(node);
  return path.reverse();
}

/**
 * Its review was kept move by move. What is off the main line becomes comments.
 * @param {OldGame} old
 */
function splitReview({ nodes, review }) {
  const reviewed = new Map();
  const after = (/** @type {number} */ index) => nodes.findIndex(({ parent }) => parent === index);
  for (let index = after(-1); review && nodes[index]?.verdict; index = after(index))
    reviewed.set(nodes[index], { better_route: null, ...nodes[index].verdict, move: nodes[index].move });
  const plain = nodes.map((old) => {
    const { verdict, ...node } = old;
    if (!verdict || reviewed.has(old)) return node;
    const comment = [node.comment, verdict.comment].filter(Boolean).join(" ");
    return { ...node, mark: node.mark || verdict.mark, comment };
  });
  return {
    nodes: plain,
    review: review && reviewed.size > 0 ? { ...review, moves: [...reviewed.values()] } : null,
  };
}

/**
 * A game that was played, a study if there is more than that, and a set-up. The last was on show.
 * @param {OldGame} old
 * @returns {Promise<Item[]>}
 */
async function itemsOf(old) {
  const { position, tags, comment, mode, humans, level, view, resigner, draft } = old;
  const variant = variantOf(infoOf(old));
  const { nodes, review } = splitReview(old);
  const live = pathTo(nodes, old.live);
  const moves = pathTo(nodes, old.current).map(({ move }) => move);
  const common = { variant, position, tags, comment, review };
  const hasNames = infoOf(old).players.some(({ title }) => tagOf(old, title));
  const wasPlayed =
    mode === "play" || resigner !== "" || (tagOf(old, "Program") === "Crownhead" && !hasNames);

  const items = [];
  if (wasPlayed) {
    const request = { ...variant, position, moves: live.map(({ move }) => move) };
    /** @type {State} */
    const end = await (resigner ? ask("resign", { ...request, player: resigner }) : ask("state", request));
    items.push(
      newItem({
        ...common,
        kind: "game",
        nodes: live.map((node, index) => ({ ...node, parent: index - 1 })),
        result: resultOf(end),
        terms: { humans, level, auto: false, ballot: null, clock: null },
        place: { moves, view, mode: mode === "play" ? "play" : "analyse" },
      }),
    );
  }
  if (!wasPlayed || live.length < nodes.length)
    items.push(newItem({ ...common, kind: "study", nodes, place: { moves, view } }));
  if (mode === "play") items.reverse();
  if (draft) items.push(newItem({ kind: "setup", variant, position, draft, place: { view } }));
  return items;
}

/**
 * The old copy goes only once the new one is safe.
 * @param {Library} library
 * @returns {Promise<string | undefined>} The id of what was on show.
 */
export async function adoptReleasedGames(library) {
  let shown;
  for (const storage of [browserStorage, tabStorage]) {
    const old = storage.get(KEY);
    if (!old) continue;
    for (const item of await itemsOf(old)) shown = (await library.keep(item)).id;
    await library.flush();
    if (!library.problem) storage.set(KEY, null);
  }
  return shown;
}
