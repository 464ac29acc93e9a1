// Web Workers, each with a copy of the engine, that take calls in turn.

import { BUILT } from "./built.js";

/** @import {CallOptions} from "../page/engine/calls.js" */
/** @import {Order, Reply} from "./worker.js" */

/**
 * What a worker starts with.
 * @typedef {{module: WebAssembly.Module, packs: Blob[]}} Kit
 */

// WebAssembly never gives memory back, so a worker that has needed more is not kept.
const MOST_KEPT_BYTES = 48 << 20;

/** @type {(one: Kit, other: Kit) => boolean} */
const isSame = (one, other) =>
  one.packs.length === other.packs.length && one.packs.every((pack) => other.packs.includes(pack));

export class Pool {
  /** @type {{worker: Worker, kit: Kit}[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  #places;

  /** @param {number} places */
  constructor(places) {
    this.#places = places;
  }

  /**
   * A stop fails it at once, while its worker winds up.
   * @param {Kit} kit
   * @param {string} route
   * @param {Record<string, any>} input
   * @param {CallOptions} options
   * @returns {Promise<any>}
   */
  run(kit, route, input, { file, signal, onStep }) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      // A busy worker gets no messages, and sharing memory with it would need special headers. But
      // it can tell whether this address still leads anywhere.
      const leave = signal && URL.createObjectURL(new Blob([], { type: "text/javascript" }));
      const stop = () => (leave && URL.revokeObjectURL(leave), reject(signal?.reason));
      signal?.addEventListener("abort", stop);
      /** @param {string} text */
      const onText = (text) => {
        if (signal?.aborted) return;
        const answer = JSON.parse(text);
        if (answer.error) reject(new Error(answer.error));
        else if (answer.done !== false) resolve(answer);
        else onStep?.(answer);
      };
      const order = { route, input: JSON.stringify(input), file, leave };
      this.#inTurn(async () => signal?.aborted || this.#send(kit, order, onText))
        .catch(reject)
        .finally(() => (signal?.removeEventListener("abort", stop), stop()));
    });
  }

  /** @param {() => Promise<unknown>} work */
  async #inTurn(work) {
    if (--this.#places < 0) await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
    try {
      await work();
    } finally {
      ++this.#places;
      this.#waiting.shift()?.();
    }
  }

  /**
   * @param {Kit} kit
   * @param {Order} order
   * @param {(text: string) => void} onText
   */
  async #send(kit, order, onText) {
    const known = this.#idle.findIndex((idle) => isSame(idle.kit, kit));
    if (known < 0) this.#idle.shift()?.worker.terminate();
    const worker = known < 0 ? new Worker(BUILT.worker) : this.#idle.splice(known, 1)[0].worker;
    /** @type {Reply} */
    const last = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => (typeof data === "string" ? onText(data) : resolve(data));
      worker.onerror = () => resolve({ failure: "it could not be started; reload the page" });
      worker.postMessage(known < 0 ? { ...order, kit } : order);
    });
    if (last.failure || (last.bytes ?? 0) > MOST_KEPT_BYTES) worker.terminate();
    else this.#idle.push({ worker, kit });
    if (last.failure) throw new Error(`the engine has failed: ${last.failure}`);
  }
}
