// What has been practised. The engine reads and writes the text, and this only keeps it.

import { ask } from "../engine/engine.js";
import { toast } from "../messages.js";
import { dateText } from "../store/item.js";

/** @import {Puzzle} from "./types.js" */

const KEY = "crownhead-practice";

/** @type {string | undefined} What the browser has refused to keep. */
let refused;
let queue = Promise.resolve();

/** Null if there is none yet. */
export function storedProgress() {
  try {
    return refused ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/**
 * If the browser refuses it, what it had stays.
 * @param {string | null} text
 */
export function storeProgress(text) {
  try {
    if (text === null) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, text);
    refused = undefined;
  } catch {
    if (!refused)
      toast("This browser will not keep your progress. Download it under Practice before you leave.");
    refused = text ?? undefined;
  }
}

/** The keys that every question about progress has. */
export const standing = () => ({
  progress: storedProgress(),
  today: dateText(new Date()).replaceAll(".", "-"),
});

/**
 * @param {Puzzle} puzzle
 * @param {boolean} missed
 * @returns {Promise<string | null>} The day when it comes back, if it does.
 */
export function record(puzzle, missed) {
  const done = queue.then(async () => {
    for (;;) {
      const before = standing();
      const { progress, due } = await ask("practised", { ...before, puzzle, missed });
      // Another tab may have written meanwhile.
      if (storedProgress() !== before.progress) continue;
      storeProgress(progress);
      return due;
    }
  });
  queue = done.catch(() => {});
  return done;
}

/** @param {string} day As the engine writes it. */
export const dayText = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString("en", { weekday: "long", day: "numeric", month: "long" });
