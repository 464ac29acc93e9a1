// Coming back to a game: after a reload, in a new tab, or by a link.

import { complain, find, onClick, say, sentence } from "./dom.js";

/** @import {Session} from "./session.js" */

const KEY = "crownhead-1";

/**
 * A tab has a game of its own, and a new tab starts from the one that was changed last.
 * @param {(storage: Storage) => string | null | void} use
 */
function withStorages(use) {
  return [() => sessionStorage, () => localStorage].map((storage) => {
    try {
      return use(storage());
    } catch {
      // It is full, or the browser allows none.
      return undefined;
    }
  });
}

/** @param {Session} session */
function linkTo(session) {
  const { position, moves } = session.request();
  const parameters = new URLSearchParams(session.variant());
  if (position && position !== session.game.start) parameters.set("position", position);
  if (moves.length > 0) parameters.set("moves", moves.join(" "));
  return `${location.origin}${location.pathname}#${parameters}`;
}

/** @param {Session} session */
async function followLink(session) {
  const parameters = new URLSearchParams(location.hash.slice(1));
  // From here on, a reload must bring back the game as it has become.
  history.replaceState(null, "", location.pathname);
  const moves = (parameters.get("moves") ?? "").split(" ").filter(Boolean);
  await session.openLine(
    {
      ...session.variant({ game: session.catalogue.games[0].game, ...Object.fromEntries(parameters) }),
      position: parameters.get("position") ?? undefined,
    },
    moves,
  );
  say(session.root.state?.warnings.map(sentence).join(" ") ?? "");
}

/**
 * Opens the link's game, or else the one that was stored, or else a new one.
 * @param {Session} session
 * @returns {Promise<boolean>} Whether there was one to come back to.
 */
export async function restore(session) {
  const stored = withStorages((storage) => storage.getItem(KEY)).find(Boolean);
  session.listen(() => {
    const text = JSON.stringify(session.snapshot());
    if (!withStorages((storage) => (storage.setItem(KEY, text), text))[0])
      complain("this browser will not keep the game, so download it before you reload");
  });
  addEventListener("hashchange", () => location.hash && followLink(session).catch(complain));

  const problems = [];
  for (const open of [
    location.hash && (() => followLink(session)),
    stored && (() => session.open(JSON.parse(stored))),
  ]) {
    try {
      if (open) await open();
    } catch (problem) {
      problems.push(problem);
    }
    if (session.root.state) break;
  }
  const hasReturned = Boolean(session.root.state);
  if (!hasReturned) await session.open({ game: session.game.game, mode: "play" });
  problems.forEach(complain);
  return hasReturned;
}

/** @param {Session} session */
export function setUpSharing(session) {
  const link = find("link", HTMLInputElement);
  onClick("share", () => {
    link.value = linkTo(session);
    find("position-text", HTMLInputElement).value = session.state.position;
    find("share-dialog", HTMLDialogElement).showModal();
    link.select();
  });
  onClick("copy-link", async () => {
    link.select();
    // Only a secure page has a clipboard. On any other, the link is at least selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(link.value);
    find("share-dialog", HTMLDialogElement).close();
    say("The link is copied.");
  });
}
