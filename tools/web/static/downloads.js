// The engine, and its packs of weights, books and tables, each fetched when it is first wanted.

import { decompress } from "fzstd";
import { Unavailable } from "../page/engine/calls.js";
import { BUILT, cacheName } from "./built.js";

// A search then begins with what there is, and the download goes on.
const MOST_WAIT_MS = 15_000;

/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();
/** @type {Map<string, Blob>} */
const packs = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} */
let engine;

/**
 * They are compressed here, since not every host does it.
 * @param {string} address
 */
async function fetchAndKeep(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gives status ${response.status}`);
  const copy = response.clone();
  const bytes = new Blob([
    /** @type {Uint8Array<ArrayBuffer>} */ (decompress(new Uint8Array(await response.arrayBuffer()))),
  ]);
  // On a first visit no service worker sees this. A page that may keep nothing still plays.
  globalThis.caches
    ?.open(cacheName(location.href))
    .then(async (cache) => (await cache.match(address)) || cache.put(address, copy))
    .catch(() => {});
  return bytes;
}

/**
 * After a failure it is tried again.
 * @param {string} name
 */
function download(name) {
  const bytes = downloads.get(name) ?? fetchAndKeep(BUILT.downloads[name]);
  downloads.set(name, bytes);
  bytes.catch(() => downloads.delete(name));
  return bytes;
}

export async function fetchEngine() {
  /** @param {unknown} cause */
  const tooOld = (cause) => {
    throw new Error("this browser is too old for the engine; update it, or try another", { cause });
  };
  if (!globalThis.WebAssembly) tooOld(null);
  const bytes = await download("engine").catch((cause) => {
    throw new Unavailable("The engine could not be downloaded. Is there a connection?", { cause });
  });
  return (engine ??= bytes.arrayBuffer().then(WebAssembly.compile).catch(tooOld));
}

/**
 * Never fails, since a game can be played without them.
 * @param {string[]} [names] Those that the build has no pack for are passed over.
 */
export async function fetchPacks(names = Object.keys(BUILT.downloads).filter((name) => name !== "engine")) {
  const wanted = names.filter((name) => name in BUILT.downloads && !packs.has(name));
  if (wanted.length === 0) return;
  await Promise.race([
    Promise.allSettled(wanted.map(async (name) => packs.set(name, await download(name)))),
    new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS)),
  ]);
}

/** @param {string[]} names */
export const arrived = (names) => names.flatMap((name) => packs.get(name) ?? []);
