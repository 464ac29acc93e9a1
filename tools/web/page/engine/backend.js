// The one way to the engine: `call`. This back end reaches it over HTTP. On a static host,
// tools/web/static/backend.js takes its place.

import { Unavailable } from "./calls.js";

/** @import {CallOptions} from "./calls.js" */

const BUSY = 429;

/**
 * @param {string} route
 * @param {Record<string, any> | null} input
 * @param {CallOptions} options
 */
function send(route, input, { file, signal }) {
  if (input === null) return fetch(`api/${route}`, { signal });
  if (file)
    return fetch(`api/${route}?${new URLSearchParams(input)}`, { method: "POST", body: file, signal });
  return fetch(`api/${route}`, { method: "POST", body: JSON.stringify(input), signal });
}

/**
 * @param {string} route
 * @param {Record<string, any> | null} input Null, for a route that takes none.
 * @param {CallOptions} options
 * @returns {Promise<any>} The answer, or the last object of a search.
 */
export async function call(route, input, options) {
  const { signal, onStep } = options;
  /** @param {unknown} [cause] */
  const lost = (cause) => {
    signal?.throwIfAborted();
    throw new Unavailable("The server does not answer. Is crownhead serve still running?", { cause });
  };
  const response = await send(route, input, options).catch(lost);
  if (response.status === BUSY) throw new Unavailable("Waiting for the engine, which other tabs are using.");
  const reader = /** @type {ReadableStream<BufferSource>} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  for (let unread = ""; ;) {
    const chunk = await reader.read().catch(lost);
    if (chunk.done) return lost();
    const lines = chunk.value.split("\n");
    lines[0] = unread + lines[0];
    unread = lines.pop() ?? "";
    for (const line of lines) {
      signal?.throwIfAborted();
      const answer = JSON.parse(line);
      if (answer.error) throw new Error(answer.error);
      if (answer.done !== false) return answer;
      onStep?.(answer);
    }
  }
}
