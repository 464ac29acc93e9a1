// The games that the engine plays, as it describes them when the page starts.

import { ask } from "./engine.js";

/** @import {Catalogue, GameInfo, Variant} from "../types.js" */

/** @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await ask("games", null);
}

/**
 * Just the keys that say which game is meant: its name, and its house rule if it has one.
 * @param {{game: string}} source
 * @returns {Variant}
 */
export function variantOf(source) {
  const rules = Object.entries(source).filter(([key, value]) => value && catalogue.house_rules.includes(key));
  return { game: source.game, ...Object.fromEntries(rules) };
}

/**
 * @param {{game: string}} source With no house rule, it has the usual one.
 * @returns {GameInfo}
 */
export function infoOf(source) {
  const wanted = Object.entries(variantOf(source));
  const info = catalogue.games.find((known) =>
    wanted.every(([key, value]) => variantOf(known)[key] === value),
  );
  if (!info)
    throw new Error(`there is no game ${wanted.map(([, value]) => `'${value}'`).join(" with the rule ")}`);
  return info;
}

/**
 * Without its house rule.
 * @param {GameInfo} info
 */
export const shortTitle = (info) => info.title.replace(/ \(.*/, "");

/**
 * @param {GameInfo} info
 * @param {string} player
 */
export const titleOf = (info, player) => info.players.find(({ name }) => name === player)?.title ?? player;

/**
 * @param {GameInfo} info
 * @param {number} side
 */
export const sideTitle = (info, side) =>
  info.players
    .filter((_, seat) => seat % info.sides === side)
    .map(({ title }) => title)
    .join(" and ");

/** @param {number} level */
export const levelText = (level) => `level ${level} (${catalogue.level_names[level - 1]})`;
