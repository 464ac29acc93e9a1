// One copy of the engine. For each order it sends the objects of the answer as text, and then a Reply.

import { Program } from "../../wasm/host.js";
import { filesOf } from "./pack.js";

/**
 * @typedef {object} Order
 * @property {string} route
 * @property {string} input
 * @property {Blob} [file]
 * @property {string} [leave] An address. The search may go on for as long as it leads anywhere.
 * @property {import("./pool.js").Kit} [kit] With the first order.
 */

/** @typedef {{bytes?: number, failure?: string}} Reply */

const CHECK_MS = 50;

/** @type {Program} */
let program;

/** @param {string} [leave] */
function watch(leave) {
  let checked = performance.now();
  return () => {
    if (!leave || performance.now() - checked < CHECK_MS) return true;
    try {
      Reflect.get(globalThis, "importScripts")(leave);
    } catch {
      return false;
    }
    checked = performance.now();
    return true;
  };
}

/** @param {Order} order */
async function obey({ route, input, file, leave, kit }) {
  if (kit) {
    program = new Program(kit.module);
    for (const pack of kit.packs) {
      for (const [name, bytes] of filesOf(new Uint8Array(await pack.arrayBuffer())))
        program.keep(name, bytes);
    }
  }
  const bytes = file && new Uint8Array(await file.arrayBuffer());
  program.call(route, { input, file: bytes, onText: (text) => postMessage(text), mayGoOn: watch(leave) });
  return { bytes: program.bytesOfMemory };
}

addEventListener("message", async ({ data }) =>
  postMessage(await obey(data).catch((problem) => ({ failure: problem.message }))),
);
