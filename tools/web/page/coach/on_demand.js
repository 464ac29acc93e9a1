// The way in to the rest of this folder, which is not fetched until a player first asks for it.

import { html } from "../dom.js";
import { guarded, onClick } from "../messages.js";
import { tabStorage } from "../store/web_storage.js";

/**
 * @typedef {object} Page What they work with.
 * @property {import("../model/session.js").Session} session
 * @property {import("../screens/router.js").Router} router
 * @property {import("../board/board.js").Board} board
 * @property {import("../store/files.js").Files} files
 * @property {import("../screens/file_list.js").FileList} fileList
 */

/** What this tab's explorer is looking through, while it is open. */
export const EXPLORED = "crownhead-explored";

/** @param {Page} page */
async function load(page) {
  const sheet = document.head.appendChild(html("link", { rel: "stylesheet", href: "styles/coach.css" }));
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  const [{ start }] = await Promise.all([import("./coach.js"), styled]).catch((cause) => {
    throw new Error("this part of the page could not be fetched; check the connection, and reload", {
      cause,
    });
  });
  return start(page);
}

/** @param {Page} page */
export function setUpCoach(page) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loaded;
  const coach = () => (loaded ??= load(page));
  for (const key of /** @type {const} */ (["explore", "problems", "practice", "solve"])) {
    page.router.add(key, async (value, signal) => {
      const { screens } = await coach();
      signal.throwIfAborted();
      await screens[key](value, signal);
    });
  }
  onClick("explore", async () => (await coach()).toggleExplorer());
  onClick("whole-line", async () => (await coach()).showWholeLine());
  if (tabStorage.get(EXPLORED)) guarded(coach)();
}
