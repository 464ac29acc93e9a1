// Making a game to play: from the start, or beside another from one of its positions.

import { infoOf, shortTitle, variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { lineOf } from "../model/tree.js";
import { dateText, newItem, tagOf, withTags } from "../store/item.js";
import { settings } from "../store/settings.js";
import { autoLevel } from "./auto_level.js";

/** @import {Session} from "../model/session.js" */
/** @import {Item} from "../store/item.js" */
/** @import {Choices} from "../store/settings.js" */
/** @import {Ballot, Clock, FlatNode, GameInfo, State} from "../types.js" */

/** @typedef {{position: string, nodes: FlatNode[], ballot?: number | null, level?: number}} Start */

/**
 * As the player last had them.
 * @param {GameInfo} info
 * @returns {Choices & {variant: import("../types.js").Variant}}
 */
export const usualChoices = (info) =>
  settings().choices[info.game] ?? {
    variant: variantOf(info),
    humans: [info.players[0].name],
    level: "auto",
    clock: null,
    ballot: null,
    names: {},
  };

/**
 * Those that a game was made with.
 * @param {Item} item
 * @returns {Choices}
 */
export function choicesOf(item) {
  const info = infoOf(item.variant);
  if (!item.terms) return usualChoices(info);
  const { humans, level, auto, clock, ballot } = item.terms;
  const people = info.players.filter(({ name }) => humans.includes(name));
  return {
    humans,
    level: auto ? "auto" : level,
    clock: clock && { start: clock.start, increment: clock.increment },
    ballot,
    names: Object.fromEntries(
      people.map(({ title }) => [title, tagOf(item, title).replace(/^(Player|Crownhead)$/, "")]),
    ),
  };
}

/**
 * @param {GameInfo} info
 * @param {Choices["clock"]} control
 * @returns {Clock | null}
 */
export const freshClock = (info, control) =>
  control && { ...control, left: Object.fromEntries(info.players.map(({ name }) => [name, control.start])) };

/**
 * Only a game between people and the computer moves the automatic level.
 * @param {GameInfo} info
 * @param {Pick<Choices, "humans" | "level">} choices
 * @returns {Item["rating"]}
 */
export const freshRating = (info, { humans, level }) =>
  level === "auto" && humans.length > 0 && humans.length < info.players.length ? { step: 0, moved: 0 } : null;

/**
 * @param {GameInfo} info
 * @returns {Promise<Ballot[]>}
 */
export const ballotsOf = async (info) =>
  info.has_ballot ? (await ask("ballot", variantOf(info))).openings : [];

/**
 * @param {GameInfo} info
 * @param {Choices["ballot"]} wanted
 * @returns {Promise<Start>}
 */
async function usualStart(info, wanted) {
  const all = wanted === null ? [] : await ballotsOf(info);
  const fitting = all.filter(({ ballot, barred }) => (wanted === "random" ? !barred : ballot === wanted));
  const drawn = fitting[Math.floor(Math.random() * fitting.length)];
  if (!drawn) return { position: info.start, nodes: [] };
  /** @type {State} */
  const { played } = await ask("state", { ...variantOf(info), moves: drawn.moves.split(" ") });
  return { position: info.start, nodes: lineOf(played), ballot: drawn.ballot };
}

/**
 * @param {Session} session
 * @param {GameInfo} info
 * @param {Choices} choices
 * @param {Start} [start] A game that is given one says nothing of the player's level.
 */
export async function startGame(session, info, choices, start) {
  const { position, nodes, ballot = null } = start ?? (await usualStart(info, choices.ballot));
  const item = newItem({
    kind: "game",
    variant: variantOf(info),
    position,
    nodes,
    blank: !start,
    tags: withTags([], { Event: shortTitle(info), Date: dateText(new Date()), ...choices.names }),
    terms: {
      humans: choices.humans,
      level: start?.level ?? (choices.level === "auto" ? autoLevel(info) : choices.level),
      auto: choices.level === "auto",
      ballot,
      clock: freshClock(info, choices.clock),
    },
    rating: start ? null : freshRating(info, choices),
  });
  session.library.save(item);
  await session.show(item);
}
