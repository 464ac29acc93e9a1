// The games that the explorer looks through: a file's, or My games. The engine makes an index of them
// once, and is handed that with each question.

import { catalogue } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { pdnOf } from "../model/pdn.js";
import { grow } from "../model/tree.js";

/** @import {Item} from "../store/item.js" */
/** @import {GameFile} from "../store/files.js" */
/** @import {Page} from "./on_demand.js" */

/**
 * @typedef {object} Shelf
 * @property {Blob} index
 * @property {{game: string}} variant Of its first game.
 * @property {number} bad Games that could not be read.
 * @property {(number: number, ply: number) => Promise<void>} open Puts one of them on the board.
 */

export const MY_GAMES = "my-games";

/**
 * @param {Blob} file
 * @param {Record<string, string>} reading
 * @param {Shelf["open"]} open
 * @returns {Promise<Shelf>}
 */
async function shelve(file, reading, open) {
  const { index, bad_games: bad, ...variant } = await ask("index", reading, { file });
  return { index: new Blob([index]), variant: { game: catalogue.games[0].game, ...variant }, bad, open };
}

export class Shelves {
  #page;
  /** @type {{version: string, shelf: Promise<Shelf>} | undefined} */
  #latest;
  /** @type {Map<string, string>} Each of My games as PDN, by its stamp. */
  #written = new Map();

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {string} id Of a file, or MY_GAMES. */
  async get(id) {
    const { files, fileList, session } = this.#page;
    if (id === MY_GAMES) {
      const items = (await session.library.listed()).filter(
        ({ kind, nodes }) => kind === "game" && nodes.length > 0,
      );
      return this.#cached(items.map(({ stamp }) => stamp).join(), () => this.#ofMyGames(items));
    }
    /** @type {GameFile} */
    const file = (await files.all()).find((other) => other.id === id) ?? (await files.open(id)).file;
    return this.#cached(JSON.stringify([id, file.reading, file.opened]), () =>
      shelve(file.bytes, file.reading, (number, ply) => fileList.openGame(file, number, ply)),
    );
  }

  /**
   * @param {string} version
   * @param {() => Promise<Shelf>} make
   */
  #cached(version, make) {
    if (this.#latest?.version !== version) this.#latest = { version, shelf: make() };
    return this.#latest.shelf;
  }

  /** @param {Item[]} items */
  async #ofMyGames(items) {
    const { session } = this.#page;
    const written = new Map();
    for (const item of items) written.set(item.stamp, this.#written.get(item.stamp) ?? (await pdnOf(item)));
    this.#written = written;
    return shelve(new Blob([[...written.values()].join("\n")]), {}, async (number, ply) => {
      const item = (await session.library.get(items[number - 1].id)) ?? items[number - 1];
      const moves = grow(item.nodes).continuation()[ply - 1]?.moves() ?? [];
      await session.show(item, { mode: "analyse", moves });
    });
  }
}
