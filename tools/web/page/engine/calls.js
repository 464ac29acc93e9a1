// What the back ends share.

/** The engine cannot answer just now, and the same call may be made again. */
export class Unavailable extends Error {}

/**
 * @typedef {object} CallOptions
 * @property {Blob} [file] For a route that reads one.
 * @property {AbortSignal} [signal] Stops a search.
 * @property {(step: any) => void} [onStep] Is given each object that a search sends before its last.
 */
