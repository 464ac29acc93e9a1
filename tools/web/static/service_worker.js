// Answers for the page from what it has kept, so that it opens with no connection.

import { BUILT, cacheName } from "./built.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @param {string} name */
const addressOf = (name) => new URL(name, location.href).href;
const openCache = () => caches.open(cacheName(location.href));

// The one file whose name does not change.
const PAGE = addressOf(`index.html?${BUILT.version}`);
const SHELL = [PAGE, ...BUILT.shell.map(addressOf)];
const LATER = BUILT.later.map(addressOf);
const ALL = [...SHELL, ...LATER, ...Object.values(BUILT.downloads).map(addressOf)];

/**
 * @param {Cache} cache
 * @param {string} address
 */
async function keep(cache, address) {
  if (await cache.match(address)) return;
  const response = await fetch(address, { cache: address === PAGE ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${address} gives status ${response.status}`);
  // A copy, since a browser will not open a page from a response that was redirected.
  const copy = new Response(response.body, response);
  // A host may still be changing over, and the page must be this version's.
  if (address === PAGE && !(await copy.clone().text()).includes(BUILT.shell[0]))
    throw new Error("index.html is of another version");
  await cache.put(address, copy);
}

// On a first visit the page keeps its downloads itself, as it comes to need them. A new version
// takes over only when it has everything.
async function install() {
  const cache = await openCache();
  await Promise.all((scope.registration.active ? ALL : SHELL).map((address) => keep(cache, address)));
}

async function keepTheRest() {
  const cache = await openCache();
  // With no connection, the page asks again after its next search.
  await Promise.allSettled(LATER.map((address) => keep(cache, address)));
}

async function activate() {
  const cache = await openCache();
  for (const request of await cache.keys()) if (!ALL.includes(request.url)) await cache.delete(request);
  await scope.clients.claim();
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) =>
  event.waitUntil(event.data === "keep the rest" ? keepTheRest() : scope.skipWaiting()),
);
scope.addEventListener("fetch", (event) => {
  const plain = event.request.url.replace(/[?#].*/, "");
  const address = [addressOf("."), addressOf("index.html")].includes(plain) ? PAGE : plain;
  if (!ALL.includes(address)) return;
  event.respondWith(openCache().then(async (cache) => (await cache.match(address)) ?? fetch(event.request)));
});
