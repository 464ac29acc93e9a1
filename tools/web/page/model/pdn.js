// Between My games and PDN files.

import { html } from "../dom.js";
import { variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { newItem, tagOf, withTags } from "../store/item.js";
import { Game, resultOf } from "./game.js";
import { nameOf } from "./labels.js";
import { flatten, grow } from "./tree.js";

/** @import {GameFile} from "../store/files.js" */
/** @import {Item} from "../store/item.js" */

/**
 * One of a file's games. A bare position is a study, and an unfinished game of our own can go on.
 * @param {GameFile} file
 * @param {number} number
 * @returns {Promise<{item: Item, warnings: string[]}>}
 */
export async function readGame({ bytes, reading }, number) {
  const record = await ask("import", { ...reading, number }, { file: bytes });
  const { position, tags, comment, result, nodes } = record;
  const terms = result ? null : record.terms;
  const item = newItem({
    kind: nodes.length === 0 && !result && !terms ? "study" : "game",
    name: tagOf(record, "Title"),
    variant: variantOf(record),
    position,
    nodes: flatten(grow(nodes)),
    tags,
    comment,
    result: resultOf(record),
    terms,
    place: { mode: "analyse" },
  });
  return { item, warnings: record.problems };
}

/**
 * @param {Item} item
 * @returns {Promise<string>}
 */
export async function pdnOf(item) {
  const { variant, nodes, comment, name, terms, result, draft } = item;
  const { position } = draft ? await ask("set-up", { ...variant, ...draft }) : item;
  const tags = withTags(item.tags, { Title: name || item.source ? nameOf(item) : "" });
  const { review } = new Game(item);
  const ending = tagOf(item, "Winners") ? null : result;
  return (await ask("export", { ...variant, position, nodes, comment, tags, review, ...terms, ...ending }))
    .pdn;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveAs(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Item[]} items
 * @param {string} name
 */
export async function download(items, name) {
  const games = [];
  const problems = [];
  for (const item of items) {
    try {
      games.push(await pdnOf(item));
    } catch (problem) {
      // A position that is only half set up must not hold back the rest.
      problems.push(/** @type {Error} */ (problem).message);
    }
  }
  if (games.length > 0) saveAs(`${name}.pdn`, games.join("\n"));
  if (problems.length > 0)
    throw new Error(`${problems.length} of ${items.length} could not be written: ${problems[0]}`);
}
