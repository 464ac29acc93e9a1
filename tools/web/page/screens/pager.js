// A long list, a page at a time.

import { html } from "../dom.js";
import { actionButton, counted } from "../messages.js";

const PAGE_SIZE = 100;

/**
 * Whether a text has each word of a search, whatever their case and accents.
 * @param {string} search
 * @returns {(text: string) => boolean}
 */
export function matcher(search) {
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(search).split(/\s+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}

/** @template T */
export class Pager {
  /** @type {T[]} */
  #all = [];
  #first = 0;
  #list;
  #draw;
  #noun;
  #count = html("span", { class: "quiet", role: "status" });
  #previous = actionButton({}, () => this.#turn(-1), "Previous page");
  #next = actionButton({}, () => this.#turn(1), "Next page");

  /**
   * @param {HTMLElement} list
   * @param {HTMLElement} controls
   * @param {(entry: T) => HTMLElement} draw
   * @param {string} [noun]
   */
  constructor(list, controls, draw, noun = "game") {
    this.#noun = noun;
    this.#list = list;
    this.#draw = draw;
    controls.replaceChildren(this.#previous, this.#count, this.#next);
  }

  /**
   * @param {T[]} all
   * @param {number} [index] Of one that should be on the page.
   */
  show(all, index = this.#first) {
    this.#all = all;
    this.#first = PAGE_SIZE * Math.floor(Math.max(Math.min(index, all.length - 1), 0) / PAGE_SIZE);
    const page = all.slice(this.#first, this.#first + PAGE_SIZE);
    const last = this.#first + page.length;
    this.#list.replaceChildren(...page.map(this.#draw));
    this.#previous.hidden = this.#next.hidden = all.length <= PAGE_SIZE;
    this.#previous.disabled = this.#first === 0;
    this.#next.disabled = last === all.length;
    this.#count.textContent = `${this.#next.hidden ? "" : `${this.#first + 1} to ${last} of `}${counted(all.length, this.#noun)}`;
  }

  /** @param {number} pages */
  #turn(pages) {
    this.show(this.#all, this.#first + pages * PAGE_SIZE);
    scrollTo(0, 0);
  }
}
