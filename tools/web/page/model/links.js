// Links that hold a whole game: #game=…&position=…&moves=…&winners=…

import { catalogue, infoOf, variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { newItem } from "../store/item.js";
import { resultOf } from "./game.js";
import { lineOf } from "./tree.js";

/** @import {State} from "../types.js" */
/** @import {Game} from "./game.js" */
/** @import {MoveNode} from "./tree.js" */

/**
 * @param {Game} game
 * @param {MoveNode} node
 */
export function linkTo(game, node) {
  const { variant, position, result } = game.item;
  const parameters = new URLSearchParams(variant);
  if (position !== game.info.start) parameters.set("position", position);
  if (node.ply > 0) parameters.set("moves", node.moves().join(" "));
  if (result && node === game.end && !node.state?.result) {
    parameters.set("winners", result.winners.join(",") || "none");
    parameters.set("reason", result.reason);
  }
  return `${location.origin}${location.pathname}#${parameters}`;
}

/**
 * A finished game, or else a study.
 * @param {URLSearchParams} link
 */
export async function readLink(link) {
  const words = (/** @type {string} */ key) =>
    link
      .get(key)
      ?.split(/[\s,]+/)
      .filter(Boolean);
  const variant = variantOf({ game: catalogue.games[0].game, ...Object.fromEntries(link) });
  const winners = words("winners")?.map((name) => name.toLowerCase());
  const request = { ...variant, position: link.get("position") };
  /** @type {State} */
  const start = await ask("state", request);
  /** @type {State} */
  const end = await ask("state", {
    ...request,
    moves: words("moves"),
    winners: winners?.length ? winners.filter((name) => name !== "none") : null,
    reason: link.get("reason"),
  });
  const item = newItem({
    kind: end.result ? "game" : "study",
    variant: variantOf(infoOf(variant)),
    position: start.position,
    nodes: lineOf(end.played),
    result: resultOf(end),
    place: { moves: end.played.map(({ move }) => move) },
  });
  return { item, warnings: start.warnings };
}
