// What My games holds. docs/browser.md describes this format: change it only with a new version.

/** @import {FlatNode, Piece, Result, Review, Tag, Terms, Variant} from "../types.js" */

/**
 * @typedef {"play" | "analyse" | "edit" | "lesson" | "practice"} Mode
 *
 * @typedef {object} Place Where a game is being looked at, and how.
 * @property {string[]} [moves]
 * @property {Mode} [mode]
 * @property {number} [view] Clockwise quarter turns of the board.
 * @property {{id: string, name: string, count: number, number: number} | null} [file] Where it was opened from.
 *
 * @typedef {object} Item
 * @property {number} version
 * @property {string} id
 * @property {string} stamp New at each save, so that a tab can tell when another has saved.
 * @property {"game" | "study" | "setup" | "lesson" | "practice"} kind The last two are never saved.
 * @property {string} name Empty, unless the player has given one.
 * @property {number} changed In milliseconds since 1970.
 * @property {number} deleted The same, or 0.
 * @property {boolean} blank Whether it holds no work yet, and so is not listed.
 * @property {Variant} variant
 * @property {string} position
 * @property {FlatNode[]} nodes
 * @property {Tag[]} tags
 * @property {string} comment
 * @property {(Result & {status: string}) | null} result
 * @property {Terms | null} terms Only a game that is played here has them.
 * @property {{step: number, moved: number} | null} rating What it has done to the automatic level, if it counts.
 * @property {Review | null} review
 * @property {string} source Of a study: the id of its game, and if that was in play, a colon and its stamp.
 * @property {{pieces: Piece[], to_move: string} | null} draft Of a set-up.
 * @property {Place} place
 */

export const VERSION = 1;

/** `crypto.randomUUID` is missing from a page that another machine serves. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {Pick<Item, "kind" | "variant" | "position"> & Partial<Item>} fields
 * @returns {Item}
 */
export function newItem(fields) {
  return {
    name: "",
    blank: false,
    nodes: [],
    tags: [],
    comment: "",
    result: null,
    terms: null,
    rating: null,
    review: null,
    source: "",
    draft: null,
    place: {},
    ...fields,
    version: VERSION,
    id: newId(),
    stamp: "",
    changed: Date.now(),
    deleted: 0,
  };
}

/**
 * @param {{tags: Tag[]}} item
 * @param {string} name
 * @returns {string} Empty if it says nothing, as "?" and "????.??.??" do.
 */
export function tagOf({ tags }, name) {
  const value = tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? "";
  return /[^?.*\s-]/.test(value) ? value : "";
}

/**
 * @param {Tag[]} tags
 * @param {Record<string, string>} values An empty one removes its tag.
 * @returns {Tag[]}
 */
export function withTags(tags, values) {
  const all = { ...Object.fromEntries(tags.map(({ name, value }) => [name, value])), ...values };
  return Object.entries(all)
    .filter(([name, value]) => value || !Object.hasOwn(values, name))
    .map(([name, value]) => ({ name, value }));
}

/**
 * As PDN writes it: "2026.12.28".
 * @param {Date} date
 */
export const dateText = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
