// Keeps the page for use with no connection, and offers a new version once it has all arrived.

import { html, part } from "../page/dom.js";
import { actionButton } from "../page/messages.js";
import { fetchPacks } from "./downloads.js";

/** What a first move can do without. It costs nothing once they are here. */
export async function fetchTheRest() {
  await fetchPacks();
  (await navigator.serviceWorker?.ready)?.active?.postMessage("keep the rest");
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const { waiting } = registration;
  if (!waiting || !navigator.serviceWorker.controller || document.getElementById("update")) return;
  const button = actionButton({ class: "primary" }, () => registration.waiting?.postMessage("go"), "Update");
  const text = html("p", { role: "status" }, "A new version is ready. Your games stay as they are.");
  part("notices").append(html("div", { id: "update", class: "notice row" }, text, button));
}

async function register() {
  const workers = navigator.serviceWorker;
  let hasVersion = Boolean(workers.controller);
  // The old version's files are gone then, for every tab.
  workers.addEventListener("controllerchange", () => (hasVersion ? location.reload() : (hasVersion = true)));
  const registration = await workers.register("service_worker.js", { updateViaCache: "none" });
  const follow = () =>
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", follow);
  follow();
  offerUpdate(registration);
  // On a home screen the page may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

// A browser refuses over plain HTTP, and may in a private window. The page then needs its host.
register().catch(() => {});
addEventListener("appinstalled", fetchTheRest);
if (matchMedia("(display-mode: standalone)").matches) fetchTheRest();
