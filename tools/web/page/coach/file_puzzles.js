// The problems of a file as puzzles. Posing one takes a search, so that is done when it is first wanted,
// and remembered for as long as the file is kept.

import { ask } from "../engine/engine.js";
import { Game } from "../model/game.js";
import { readGame } from "../model/pdn.js";
import { browserStorage } from "../store/web_storage.js";

/** @import {Files} from "../store/files.js" */
/** @import {Puzzle} from "./types.js" */

const KEY = "crownhead-posed-1";

/** @returns {Record<string, Record<string, Puzzle>>} By file, and by number. */
const allPosed = () => browserStorage.get(KEY) ?? {};

/** @param {string} id */
export const posedIn = (id) => allPosed()[id] ?? {};

/**
 * @param {Files} files
 * @param {string} id
 * @param {number} number
 * @returns {Promise<Puzzle | null>} Null if it has no move to find.
 */
export async function pose(files, id, number) {
  const { item } = await readGame((await files.open(id)).file, number);
  const { puzzle } = await ask("pose", { ...new Game(item).record(), number });
  const kept = (await files.all()).map((file) => [file.id, posedIn(file.id)]);
  if (puzzle)
    browserStorage.set(KEY, { ...Object.fromEntries(kept), [id]: { ...posedIn(id), [number]: puzzle } });
  return puzzle;
}
