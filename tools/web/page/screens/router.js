// Which screen the address names. Each has one of its own, so Back, Forward and reloads all work.

import { part, update } from "../dom.js";
import { complain, say, sentence } from "../messages.js";
import { readLink } from "../model/links.js";
import { remember, settings } from "../store/settings.js";

/** @import {Session} from "../model/session.js" */

/**
 * @callback Opener
 * @param {string} value
 * @param {AbortSignal} signal Aborted once the player asks for another screen, which it must not cover.
 * @returns {Promise<void> | void}
 */

export class Router {
  #session;
  /** @type {Map<string, Opener>} By the address's first key. */
  #openers = new Map();
  /** Whether the address is one that should not be come back to, as a link is once it is opened. */
  #isSpent = false;
  #opening = new AbortController();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.onShow = () => {
      const { id, kind, variant } = session.game.item;
      if (!session.isPassing) remember({ last: id });
      const passing = kind === "lesson" ? `#lesson=${variant.game}` : "#solve";
      this.#arrive("board", session.isPassing ? passing : `#open=${id}`);
    };
    this.add("open", async (id, signal) => {
      const item = await session.library.get(id);
      signal.throwIfAborted();
      if (!item) throw new Error("that game is not in this browser; to send a game to another, use Share");
      await session.show(item);
    });
    // By the time of the event, a slow screen may have written its own address over the one asked for.
    addEventListener("hashchange", ({ newURL }) => this.follow(new URL(newURL).hash));
  }

  /**
   * @param {string} key
   * @param {Opener} open
   */
  add(key, open) {
    this.#openers.set(key, open);
  }

  /**
   * Shows a screen other than the board.
   * @param {"home" | "my-games" | "file" | "problems" | "practice"} screen
   * @param {string} address
   * @param {string} title
   */
  show(screen, address, title) {
    const isNew = document.body.dataset.screen !== screen;
    this.#session.hide();
    this.#arrive(screen, address);
    document.title = title ? `${title} · Crownhead` : "Crownhead";
    if (isNew) part(screen).querySelector("h2")?.focus({ preventScroll: true });
  }

  /** Shows what the address names, or if that fails, where the player last was. */
  async follow(hash = location.hash) {
    this.#opening.abort();
    const { signal } = (this.#opening = new AbortController());
    const address = new URLSearchParams(hash.slice(1));
    const [key, value] = [...address][0] ?? [];
    for (const box of document.querySelectorAll("dialog")) box.close("");
    this.#isSpent = true;
    try {
      const open = this.#openers.get(key);
      await (open ? open(value, signal) : key ? this.#openLink(address, signal) : this.#comeBack(signal));
    } catch (problem) {
      if (signal.aborted || (problem instanceof DOMException && problem.name === "AbortError")) return;
      await this.#comeBack(signal).catch(complain);
      complain(problem);
    }
  }

  /**
   * @param {URLSearchParams} link
   * @param {AbortSignal} signal
   */
  async #openLink(link, signal) {
    const { item, warnings } = await readLink(link);
    const kept = await this.#session.library.keep(item);
    signal.throwIfAborted();
    await this.#session.show(kept, item.place);
    say(warnings.map(sentence).join(" "));
  }

  /** @param {AbortSignal} signal */
  async #comeBack(signal) {
    const last = await this.#session.library.get(settings().last);
    signal.throwIfAborted();
    const home = () => this.#openers.get("new")?.("", signal);
    await (last && !last.deleted ? this.#session.show(last).catch(home) : home());
  }

  /**
   * @param {string} screen
   * @param {string} address
   */
  #arrive(screen, address) {
    if (location.hash !== address) history[this.#isSpent ? "replaceState" : "pushState"](null, "", address);
    this.#isSpent = false;
    if (document.body.dataset.screen !== screen) scrollTo(0, 0);
    document.body.dataset.screen = screen;
    for (const link of document.querySelectorAll("nav a"))
      update(link, { "aria-current": link.getAttribute("href") === address && "page" });
  }
}
