// Small values, as JSON, that are read and written at once. If the browser refuses one, it lasts as
// long as the page does.

export class WebStorage {
  #storage;
  /** @type {Map<string, unknown>} */
  #refused = new Map();

  /** @param {() => Storage} storage Even looking at one may throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} key
   * @returns {any} Null if there is none.
   */
  get(key) {
    if (this.#refused.has(key)) return this.#refused.get(key);
    try {
      return JSON.parse(this.#storage().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value Null removes it.
   */
  set(key, value) {
    try {
      this.#storage().removeItem(key);
      if (value !== null) this.#storage().setItem(key, JSON.stringify(value));
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }
}

export const tabStorage = new WebStorage(() => sessionStorage);
export const browserStorage = new WebStorage(() => localStorage);
