// Runs a program of this folder, in a browser or in Node. host.cc is the other side.

const [OK, NOT_SUPPORTED] = [0, 52];
const REAL_TIME = 0;

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} argument
 * @property {() => void} keep
 * @property {() => void} call
 */

export class Program {
  /** @type {Exports} */
  #exports;
  /** @type {(text: string) => void} */
  #onText = () => {};
  #mayGoOn = () => true;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const { exports } = new WebAssembly.Instance(module, {
      // By the second, Abseil asks whether it can name the functions in a stack trace.
      env: { emscripten_notify_memory_growth: () => {}, emscripten_asm_const_int: () => 0 },
      host: {
        send: (/** @type {number} */ at, /** @type {number} */ size) =>
          this.#onText(new TextDecoder().decode(new Uint8Array(this.#memory, at, size))),
        mayGoOn: () => this.#mayGoOn(),
      },
      wasi_snapshot_preview1: new Proxy(this.#system(), {
        get: (known, name) => Reflect.get(known, name) ?? (() => NOT_SUPPORTED),
      }),
    });
    this.#exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
    this.#exports._initialize();
  }

  /** It only ever grows. */
  get bytesOfMemory() {
    return this.#memory.byteLength;
  }

  /**
   * Gives it weights or a table. Weights count only before the first call.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  keep(name, bytes) {
    this.#pass(name, bytes);
    this.#exports.keep();
  }

  /**
   * @param {string} name
   * @param {object} how
   * @param {string} [how.input]
   * @param {Uint8Array} [how.file]
   * @param {(text: string) => void} how.onText Is given each object of the answer, as JSON.
   * @param {() => boolean} [how.mayGoOn] A search asks this many times a millisecond.
   */
  call(name, { input = "{}", file = new Uint8Array(), onText, mayGoOn = () => true }) {
    [this.#onText, this.#mayGoOn] = [onText, mayGoOn];
    this.#pass(name, input, file);
    this.#exports.call();
  }

  get #memory() {
    return this.#exports.memory.buffer;
  }

  /** @param {(string | Uint8Array)[]} values */
  #pass(...values) {
    for (const value of values) {
      const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
      const at = this.#exports.argument(bytes.length);
      new Uint8Array(this.#memory).set(bytes, at);
    }
  }

  /**
   * All that it has of an operating system.
   * @returns {Record<string, (...numbers: number[]) => number>}
   */
  #system() {
    return {
      clock_time_get: (clock, _precision, at) => {
        const milliseconds = clock === REAL_TIME ? Date.now() : performance.now();
        new DataView(this.#memory).setBigUint64(at, BigInt(Math.round(milliseconds * 1e6)), true);
        return OK;
      },
      random_get: (at, size) => (crypto.getRandomValues(new Uint8Array(this.#memory, at, size)), OK),
      environ_sizes_get: (...places) => {
        for (const at of places) new DataView(this.#memory).setUint32(at, 0);
        return OK;
      },
      environ_get: () => OK,
      proc_exit: (status) => {
        throw new Error(`the engine ended with status ${status}`);
      },
    };
  }
}
