// One of My games, as a line of a list.

import { html, icon } from "../dom.js";
import { infoOf, shortTitle } from "../engine/catalogue.js";
import { counted } from "../messages.js";
import { isInPlay } from "../model/game.js";
import { dateOf, nameOf, outcomeOf, playersOf } from "../model/labels.js";
import { grow } from "../model/tree.js";

/** @import {Item} from "../store/item.js" */

/**
 * All that its line says.
 * @param {Item} item
 */
export function factsOf(item) {
  const line = grow(item.nodes).continuation();
  const moves = line.filter(({ player }) => player === line[0].player).length;
  const [name, title] = [nameOf(item), shortTitle(infoOf(item.variant))];
  const details = [
    dateOf(item),
    name.includes(title) ? "" : title,
    moves > 0 ? counted(moves, "move") : "",
    item.review ? "reviewed" : "",
  ];
  return {
    name,
    players: playersOf(item),
    outcome: outcomeOf(item),
    details: details.filter(Boolean).join(" · "),
  };
}

/** @param {Item} item */
export function itemLink(item) {
  const { name, players, outcome, details } = factsOf(item);
  const glyph =
    item.kind === "study" ? "analyse" : item.kind === "setup" ? "edit" : isInPlay(item) ? "play" : "resign";
  return html(
    "a",
    { class: "item", href: `#open=${item.id}` },
    icon(glyph),
    html("b", {}, name),
    html("span", { class: "players" }, players),
    html("span", { class: isInPlay(item) ? "outcome unfinished" : "outcome" }, outcome),
    html("span", { class: "quiet" }, details),
  );
}
