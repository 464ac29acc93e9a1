// The page's way to an engine that runs in this browser, with the interface of page/engine/backend.js.

import { arrived, fetchEngine, fetchPacks } from "./downloads.js";
import { fetchTheRest } from "./offline.js";
import { Pool } from "./pool.js";

/** @import {CallOptions} from "../page/engine/calls.js" */

// So early in a game the tables are of no use, and the computer moves without waiting for them.
const OPENING_PLIES = 12;
// Nor does any other level wait for the book.
const BOOK_LEVEL = 10;

// A long search never holds up a click. Two are enough for a review beside an analysis.
const clicks = new Pool(1);
const searches = new Pool(2);
/** @type {string[] | undefined} */
let searchRoutes;

/** @param {Record<string, any>} input */
async function isOpening({ game, position, moves = [] }) {
  if (moves.length >= OPENING_PLIES) return false;
  return !position || position === (await call("state", { game }, {})).position;
}

/**
 * @param {string} route
 * @param {Record<string, any> | null} input Null, for a route that takes none.
 * @param {CallOptions} options
 * @returns {Promise<any>} The answer, or the last object of a search.
 */
export async function call(route, input, options) {
  const module = await fetchEngine();
  searchRoutes ??= await clicks.run({ module, packs: [] }, "searches", {}, {});
  // Beside a file the input is a query, as it is over HTTP.
  const fields = options.file ? Object.fromEntries(new URLSearchParams(input ?? {})) : (input ?? {});
  if (!searchRoutes?.includes(route)) return clicks.run({ module, packs: [] }, route, fields, options);

  const [weights, book, tables] = ["weights", "book", "tables"].map((kind) => `${fields.game}.${kind}`);
  const packs = [weights, book, tables];
  const usesBook = route === "opinions" || fields.level === BOOK_LEVEL;
  await fetchPacks([weights, ...(usesBook ? [book] : []), ...((await isOpening(fields)) ? [] : [tables])]);
  try {
    return await searches.run({ module, packs: arrived(packs) }, route, fields, options);
  } finally {
    fetchTheRest();
  }
}
