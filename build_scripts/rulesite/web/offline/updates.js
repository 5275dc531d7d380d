// Moves an open page to a new deployment, whole, at a moment that loses nothing.

import { notify } from "../page/notice.js";
import { site } from "../page/site.js";
import { events } from "../page/widget.js";

/** @param {ServiceWorker} worker @param {string} question @returns {Promise<{version: string, isWhole: boolean}>} */
export function askServiceWorker(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage(question, [port2]);
  });
}

let isInUse = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (isInUse = true), { once: true, capture: true });
}

/** @type {ServiceWorkerRegistration | undefined} */
let watched;

/** @param {ServiceWorkerRegistration} registration */
export function watchForUpdates(registration) {
  const isFirstTime = !watched;
  watched = registration;
  const takeOver = () => watched?.waiting?.postMessage("take over");
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    // Inputs are in the URL and play is in storage, but a reload under a finger is still rude.
    if (isInUse) notify("The rules have been updated.", { label: "Reload", run: takeOver });
    else takeOver();
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  if (!isFirstTime) return;
  events.addEventListener("navigated", takeOver);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) takeOver();
    else watched?.update().catch(() => {});
  });
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    const { controller } = navigator.serviceWorker;
    if (controller && (await askServiceWorker(controller, "version")).version !== site.version) {
      location.reload();
    }
  });
}
