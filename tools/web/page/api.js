// Talking to the server.

const BUSY = 429;
const BUSY_WAIT_MS = 700;

/**
 * A busy server is asked again, for as long as the answer is wanted.
 * @param {string} route
 * @param {RequestInit} options
 * @param {() => void} [onBusy]
 * @returns {Promise<Response>}
 */
async function send(route, options, onBusy) {
  for (;;) {
    const response = await fetch(`api/${route}`, options).catch((cause) => {
      options.signal?.throwIfAborted();
      throw new Error("the server does not answer; is crownhead serve still running?", { cause });
    });
    if (response.ok) return response;
    if (response.status !== BUSY) throw new Error((await response.json()).error);
    onBusy?.();
    await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
  }
}

/** @returns {Promise<import("./types.js").Catalogue>} */
export async function catalogue() {
  return (await send("games", {})).json();
}

/**
 * @param {string} route
 * @param {object | Blob} body
 * @returns {Promise<any>}
 */
export async function ask(route, body) {
  return (
    await send(route, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) })
  ).json();
}

/**
 * Runs a search, which the server stops when `signal` is aborted.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {{onStep?: (step: any) => void, onBusy?: () => void}} [listeners]
 * @returns {Promise<any>} The last object that it sends.
 */
export async function search(route, body, signal, { onStep, onBusy } = {}) {
  const response = await send(route, { method: "POST", body: JSON.stringify(body), signal }, onBusy);
  const reader = /** @type {ReadableStream<BufferSource>} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unread = "";
  let last = null;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      signal.throwIfAborted();
      last = JSON.parse(line);
      if (last.error) throw new Error(last.error);
      if (!last.done) onStep?.(last);
    }
  }
  signal.throwIfAborted();
  if (!last?.done) throw new Error("the server broke off its search");
  return last;
}

/** Something that goes on until it is done, stopped or begun again. */
export class Job {
  #controller = new AbortController();

  /** @returns {AbortSignal} */
  begin() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }
}
