// What stays on show above every screen: an engine that is away, a store that refuses, a file that loads.

import { part, setText } from "../dom.js";
import { engineEvents, whyAway } from "../engine/engine.js";
import { onClick } from "../messages.js";
import { download } from "../model/pdn.js";

/** @import {Library} from "../store/library.js" */

const STORE_PROBLEMS = {
  full: "This browser's storage is full, so your latest moves are not saved. Download them, or make room and try again.",
  blocked: "This browser does not let the page keep games. Download them before you close this tab.",
};

/**
 * @template T
 * @param {string} text
 * @param {() => Promise<T>} work
 */
export async function whileLoading(text, work) {
  const sign = document.querySelector("dialog[open] .loading") ?? part("loading");
  setText(sign, text);
  try {
    return await work();
  } finally {
    setText(sign, "");
  }
}

/** @param {Library} library */
export function setUpNotices(library) {
  engineEvents.addEventListener("change", () => setText(part("away"), whyAway()));

  const atRisk = () => library.unsaved.filter(({ blank, deleted }) => !blank && !deleted);
  library.listen(() => {
    part("store-notice").hidden = !library.problem;
    setText(part("store-problem"), library.problem && STORE_PROBLEMS[library.problem]);
    part("rescue").hidden = atRisk().length === 0;
  });
  onClick("rescue", () => download(atRisk(), "Unsaved games"));
  onClick("save-again", () => library.flush());
  addEventListener("beforeunload", (event) => {
    if (library.problem && atRisk().length > 0) event.preventDefault();
  });
}
