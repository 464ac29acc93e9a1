// What only build.js knows, which it writes in here.

/**
 * Every file but index.html is named after its contents, so that two versions never mix.
 * @typedef {object} Built
 * @property {string} worker
 * @property {Record<string, string>} downloads The file of the engine, and of each pack.
 * @property {string[]} shell What the page needs to start. Only the service worker is told.
 * @property {string[]} later What it loads on demand. Likewise.
 * @property {string} version Likewise.
 */

/** @type {Built} */
// @ts-expect-error: the bundler replaces this name.
export const BUILT = WRITTEN_BY_BUILD; // eslint-disable-line no-undef

/**
 * Other programs, and other copies of this one, may share the host.
 * @param {string} address Of any file beside the page.
 */
export const cacheName = (address) => `crownhead ${new URL(".", address).pathname}`;
