// What an item is called, and what its players are.

import { infoOf, shortTitle } from "../engine/catalogue.js";
import { counted } from "../messages.js";
import { dateText, tagOf } from "../store/item.js";
import { isInPlay } from "./game.js";

/** @import {Item} from "../store/item.js" */
/** @import {PlayerInfo} from "../types.js" */

/**
 * Who has a seat. Empty if nobody is known to.
 * @param {Item} item
 * @param {PlayerInfo} player
 */
export function seatName(item, { name, title, other_colour: otherColour }) {
  const { terms } = item;
  const given = tagOf(item, title) || tagOf(item, otherColour);
  if (!terms) return given;
  if (!terms.humans.includes(name)) return `Level ${terms.level}`;
  return given && !["Player", "Crownhead"].includes(given)
    ? given
    : terms.humans.length === 1
      ? "You"
      : "Person";
}

/** @param {Item} item */
export function playersOf(item) {
  const names = infoOf(item.variant).players.map((player) => seatName(item, player));
  const isRepeat = (/** @type {string} */ name, /** @type {number} */ seat) =>
    item.terms && names.length > 2 && name.startsWith("Level") && names.indexOf(name) < seat;
  return names.filter((name, seat) => name && !isRepeat(name, seat)).join(" – ");
}

/** @param {Item} item */
export function nameOf(item) {
  if (item.name) return item.name;
  const info = infoOf(item.variant);
  const event = tagOf(item, "Event");
  const subject = event && event !== shortTitle(info) ? event : shortTitle(info);
  return {
    study: `Study: ${subject}`,
    setup: `Set-up: ${subject}`,
    lesson: `Lesson: ${subject}`,
    practice: `Practice: ${subject}`,
    game: subject,
  }[item.kind];
}

/** @param {Item} item */
export function dateOf(item) {
  const kept = `${item.kind === "game" ? "Added " : ""}${dateText(new Date(item.changed))}`;
  return tagOf(item, "Date").replace(/[.?]+$/, "") || kept;
}

/** @param {Item} item */
export function outcomeOf(item) {
  if (item.draft) return counted(item.draft.pieces.length, "piece");
  if (item.result) return item.result.status;
  if (isInPlay(item)) return "In play";
  return item.kind === "game" ? "No result" : "";
}
