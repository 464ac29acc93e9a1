// Asking the engine. A question waits for as long as the engine is away, so no caller need cope.

import { pause } from "../dom.js";
import { call } from "./backend.js";
import { Unavailable } from "./calls.js";

const RETRY_MS = 700;

/** @type {Map<object, string>} Why each question that is waiting has to. */
const waiting = new Map();

/** Sends "change" when `whyAway()` may have. */
export const engineEvents = new EventTarget();

/** Empty while the engine answers. */
export const whyAway = () => waiting.values().next().value ?? "";

/**
 * @param {string} route
 * @param {Record<string, any> | null} input
 * @param {import("./calls.js").CallOptions} [options]
 * @returns {Promise<any>}
 */
export async function ask(route, input, options = {}) {
  const question = {};
  const answered = () => waiting.delete(question) && engineEvents.dispatchEvent(new Event("change"));
  /** @param {unknown} step */
  const onStep = (step) => {
    answered();
    options.onStep?.(step);
  };
  try {
    for (;;) {
      try {
        return await call(route, input, { ...options, onStep });
      } catch (problem) {
        if (!(problem instanceof Unavailable)) throw problem;
        waiting.set(question, problem.message);
        engineEvents.dispatchEvent(new Event("change"));
        await pause(RETRY_MS);
      }
    }
  } finally {
    answered();
  }
}

/** Work on one subject at a time, which is called off when the subject changes. */
export class Job {
  #controller = new AbortController();
  /** @type {unknown[]} */
  #subject = [];

  /** @returns {AbortSignal} */
  begin() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }

  /**
   * @param {unknown[]} subject Empty, if there is nothing to do.
   * @returns {boolean} Whether it differs from the last, whose work has then been stopped.
   */
  turnsTo(subject) {
    const last = this.#subject;
    if (subject.length === last.length && subject.every((part, index) => part === last[index])) return false;
    this.#subject = subject;
    this.stop();
    return true;
  }
}
