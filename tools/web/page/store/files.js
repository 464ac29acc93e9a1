// The files of games that were opened last, so that a reload keeps their lists.

import { ask } from "../engine/engine.js";
import { erase, read, readAll, write } from "./database.js";
import { newId, VERSION } from "./item.js";

/** @import {Heading} from "../types.js" */

/**
 * @typedef {object} GameFile
 * @property {number} version
 * @property {string} id
 * @property {string} name
 * @property {Blob} bytes
 * @property {Record<string, string>} reading The game of records that name none, and any encoding.
 * @property {number} count Of its games.
 * @property {number} opened In milliseconds since 1970.
 */

const MOST_FILES = 10;

// The player has the file itself, so a store that refuses this copy loses nothing.
const ignore = () => undefined;

export class Files {
  /** @type {{file: GameFile, headings: Heading[]} | undefined} */
  #latest;

  /**
   * Reads a file, and keeps it if it has a list to show.
   * @param {Pick<GameFile, "name" | "bytes" | "reading"> & {id?: string}} source
   */
  async read(source) {
    /** @type {{games: Heading[]}} */
    const { games } = await ask("import", source.reading, { file: source.bytes });
    const others = await this.all();
    const known = others.find(({ name, bytes }) => name === source.name && bytes.size === source.bytes.size);
    /** @type {GameFile} */
    const file = {
      id: known?.id ?? newId(),
      ...source,
      version: VERSION,
      count: games.length,
      opened: Date.now(),
    };
    const opened = { file, headings: games };
    if (games.length === 1) return opened;
    await write("files", file).catch(ignore);
    for (const { id } of others.filter((other) => other.id !== file.id).slice(MOST_FILES - 1))
      await this.forget(id);
    return (this.#latest = opened);
  }

  /** @param {string} id */
  async open(id) {
    if (this.#latest?.file.id === id) return this.#latest;
    /** @type {GameFile | undefined} */
    const file = await read("files", id).catch(ignore);
    if (!file) throw new Error("that file is no longer kept here, so open it again");
    return this.read(file);
  }

  /** @returns {Promise<GameFile[]>} The latest first. */
  async all() {
    const kept = (await readAll("files").catch(ignore)) ?? (this.#latest ? [this.#latest.file] : []);
    return kept.sort((a, b) => b.opened - a.opened);
  }

  /** @param {string} id */
  async forget(id) {
    await erase("files", id).catch(ignore);
  }
}
