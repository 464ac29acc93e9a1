// My games. A save goes first into the tab's journal, which is written at once and outlasts a reload,
// and from there into the database. It never replaces what another tab has saved meanwhile.

import { erase, read, readAll, write } from "./database.js";
import { newId } from "./item.js";
import { tabStorage } from "./web_storage.js";

/** @import {Item} from "./item.js" */

/**
 * @typedef {{item: Item, replaces: string[]}} Save With the stamps of the saves that led to it.
 *
 * @typedef {object} News
 * @property {"saved" | "claimed" | "copied" | "problem"} kind The first two are by another tab.
 * @property {string} [id]
 * @property {string} [copy] The id under which this tab's version was kept, after a clash.
 */

const JOURNAL = "crownhead-journal-1";
const DAY_MS = 24 * 60 * 60 * 1000;
export const DAYS_TO_RESTORE = 30;

/** @param {Item} item */
const contentOf = ({ kind, variant, position, nodes, tags, comment, result }) =>
  JSON.stringify([kind, variant, position, nodes, tags, comment, result]);

export class Library {
  /** @type {"" | "full" | "blocked"} */
  problem = "";
  /** @type {Map<string, Save>} */
  #journal = new Map(tabStorage.get(JOURNAL) ?? []);
  #tabs = new BroadcastChannel("crownhead");
  /** @type {((news: News) => void)[]} */
  #listeners = [];
  #flushing = Promise.resolve();

  constructor() {
    this.#tabs.onmessage = ({ data }) => this.#tell(data);
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** What the database does not have yet. */
  get unsaved() {
    return [...this.#journal.values()].map(({ item }) => item);
  }

  /**
   * @param {string} id
   * @returns {Promise<Item | undefined>}
   */
  async get(id) {
    return (
      structuredClone(this.#journal.get(id)?.item) ?? read("items", id).catch((cause) => this.#fail(cause))
    );
  }

  /** @returns {Promise<Item[]>} The latest first, with the deleted and the blank. */
  async all() {
    const unsaved = structuredClone(this.unsaved);
    /** @type {Item[]} */
    const stored = (await readAll("items").catch((cause) => this.#fail(cause))) ?? [];
    const items = new Map([...stored, ...unsaved].map((item) => [item.id, item]));
    return [...items.values()].sort((a, b) => b.changed - a.changed);
  }

  /** @returns {Promise<Item[]>} */
  async listed() {
    return (await this.all()).filter(({ blank, deleted }) => !blank && !deleted);
  }

  /**
   * Gives the item a new stamp.
   * @param {Item} item
   */
  save(item) {
    const replaces = [...(this.#journal.get(item.id)?.replaces ?? []), item.stamp];
    item.stamp = newId();
    this.#journal.set(item.id, { item: structuredClone(item), replaces });
    tabStorage.set(JOURNAL, [...this.#journal]);
    this.flush();
  }

  /**
   * Saves a new item, unless an equal one is here already.
   * @param {Item} item
   * @returns {Promise<Item>} Whichever it is.
   */
  async keep(item) {
    const content = contentOf(item);
    const known = (await this.listed()).find(
      (other) => other.nodes.length === item.nodes.length && contentOf(other) === content,
    );
    if (!known) this.save(item);
    return known ?? item;
  }

  /**
   * @param {string} id
   * @param {Partial<Item>} change
   */
  async change(id, change) {
    const item = await this.get(id);
    if (item) this.save(Object.assign(item, change));
  }

  /**
   * Tells other tabs that this one now plays a game.
   * @param {string} id
   */
  claim(id) {
    this.#tabs.postMessage({ kind: "claimed", id });
  }

  /** Tries again whatever is unsaved. */
  flush() {
    return (this.#flushing = this.#flushing.then(async () => {
      try {
        for (const save of this.#journal.values()) await this.#write(save);
      } catch (cause) {
        this.#fail(cause);
      }
    }));
  }

  /** Forgets what was deleted long ago, or never used. */
  async tidy() {
    const age = (/** @type {number} */ time) => (Date.now() - time) / DAY_MS;
    for (const { id, blank, changed, deleted } of await this.all()) {
      if ((deleted && age(deleted) > DAYS_TO_RESTORE) || (blank && age(changed) > DAYS_TO_RESTORE))
        await erase("items", id).catch((cause) => this.#fail(cause));
    }
  }

  /** @param {Save} save */
  async #write(save) {
    const { id } = save.item;
    const stamps = [...save.replaces, save.item.stamp];
    const isWritten = await write("items", save.item, ({ stamp }) => stamps.includes(stamp));
    const latest = this.#journal.get(id) ?? save;
    if (latest === save || !isWritten) this.#journal.delete(id);
    if (isWritten) {
      this.#tabs.postMessage({ kind: "saved", id });
    } else {
      const copy = { ...latest.item, id: newId(), name: latest.item.name && `${latest.item.name} (copy)` };
      this.#journal.set(copy.id, { item: copy, replaces: [] });
      this.#tell({ kind: "copied", id, copy: copy.id });
    }
    tabStorage.set(JOURNAL, [...this.#journal]);
    if (this.problem && this.#journal.size === 0) this.#setProblem("");
  }

  /**
   * @param {unknown} cause
   * @returns {undefined}
   */
  #fail(cause) {
    this.#setProblem(
      cause instanceof DOMException && cause.name === "QuotaExceededError" ? "full" : "blocked",
    );
  }

  /** @param {Library["problem"]} problem */
  #setProblem(problem) {
    this.problem = problem;
    this.#tell({ kind: "problem" });
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
