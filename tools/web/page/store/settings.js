// What the player has chosen, which all tabs share.

import { browserStorage } from "./web_storage.js";

/**
 * @typedef {object} Choices How a new game begins.
 * @property {string[]} humans
 * @property {number | "auto"} level
 * @property {{start: number, increment: number} | null} clock
 * @property {number | "random" | null} ballot
 * @property {Record<string, string>} names By the title of the seat.
 *
 * @typedef {object} Settings
 * @property {"light" | "dark" | null} theme Null follows the system.
 * @property {boolean} muted
 * @property {boolean} engine Whether it analyses.
 * @property {string} player Who the player is, in games that were not played here.
 * @property {string} last The id of the item that was last on the board.
 * @property {Record<string, number>} levels The automatic level, by game.
 * @property {Record<string, Choices & {variant: import("../types.js").Variant}>} choices By game.
 */

const KEY = "crownhead-settings-1";

/** @returns {Settings} */
export const settings = () => ({
  theme: null,
  muted: false,
  engine: true,
  player: "",
  last: "",
  levels: {},
  choices: {},
  ...browserStorage.get(KEY),
});

/** @param {Partial<Settings>} change */
export function remember(change) {
  browserStorage.set(KEY, { ...settings(), ...change });
}
