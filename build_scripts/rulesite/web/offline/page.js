// Saves the site on the device, in the order that keeps reading quick: pages, then Python.

import { h, render } from "preact";
import { root, site, siteIndex, siteUrl } from "../page/site.js";
import { announce, events, Widget } from "../page/widget.js";
import { callPython, python, pythonSettled, savePython } from "../python/client.js";
import { partsCacheName } from "../python/parts-cache.js";
import { askServiceWorker, watchForUpdates } from "./updates.js";

const TEXTS = {
  unknown: "",
  asking: "To spare your data, the site is not saved for offline use.",
  saving: "Saving for offline use…",
  saved: "Saved on this device: everything works offline.",
  failed: "Not saved for offline use: the download did not finish.",
  blocked: "Not saved for offline use: this browser's storage is full or blocked.",
};

/** @type {keyof typeof TEXTS} */
let state = "unknown";
let hasPython = false;
let pagesSaved = Promise.resolve(true);
const sparesData = Boolean(/** @type {any} */ (navigator).connection?.saveData);

/** @param {keyof typeof TEXTS} next */
function enter(next) {
  state = next;
  announce("offline");
}

async function findPython() {
  try {
    const cache = await caches.open(partsCacheName(root));
    const saved = new Set((await cache.keys()).map((request) => request.url));
    hasPython = Object.values(site.parts).every((part) => saved.has(siteUrl(part.url)));
  } catch {
    hasPython = false;
  }
  return hasPython;
}

const firstLook = findPython();

export const isPythonSaved = () => hasPython;

/** Starts Python ahead of need, when that slows nothing. @param {string} game */
export async function warmPython(game, { onlyIfSaved = false } = {}) {
  if (!(await firstLook) && !hasPython && !python.isStarted) {
    if (onlyIfSaved || sparesData) return;
    await pagesSaved;
  }
  callPython(game).catch(() => {});
}

/** @param {ServiceWorkerRegistration} registration @returns {Promise<ServiceWorker | null>} */
function activeWorker(registration) {
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  return new Promise((resolve) => {
    const look = () => {
      if (!worker || worker.state === "redundant") resolve(null);
      else if (worker.state === "activated") resolve(worker);
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServiceWorkerRegistration | undefined} known */
async function savePages(known) {
  if (!known?.active) await siteIndex().catch(() => {});
  await pythonSettled();
  const registration = known?.active
    ? known
    : await navigator.serviceWorker.register(siteUrl("service-worker.js"));
  watchForUpdates(registration);
  const worker = await activeWorker(registration);
  const reply = worker && (await askServiceWorker(worker, "save"));
  return Boolean(reply?.isWhole && reply.version === site.version);
}

/** This site's own registration: a site above it on the same origin may have one too. */
async function ownRegistration() {
  const found = await navigator.serviceWorker.getRegistration(root.href);
  return found?.scope === root.href ? found : undefined;
}

/** Whether storage takes a write as large as a page. */
async function canStore() {
  try {
    const cache = await caches.open(partsCacheName(root));
    await cache.put(siteUrl("probe"), new Response(new Uint8Array(1_000_000)));
    return await cache.delete(siteUrl("probe"));
  } catch {
    return false;
  }
}

async function save() {
  const saving = (async () => {
    const known = await ownRegistration();
    if (!known?.active || !(await firstLook)) enter("saving");
    return savePages(known);
  })().catch(() => false);
  pagesSaved = saving;
  if (!(await saving))
    return enter("serviceWorker" in navigator && (await canStore()) ? "failed" : "blocked");
  try {
    if (!(await findPython())) await savePython();
    enter((await findPython()) ? "saved" : "blocked");
  } catch {
    enter("failed");
  }
}

export async function startOffline() {
  const known = Promise.resolve()
    .then(ownRegistration)
    .catch(() => undefined);
  if (!site.offline) return void (await known)?.unregister();
  addEventListener("online", () => state === "failed" && save());
  if (sparesData && !(await known)) enter("asking");
  else save();
}

/** The line at the foot of each page that says whether the site works offline. */
export class OfflineElement extends Widget {
  start() {
    const again = () => {
      enter("saving");
      navigator.storage?.persist?.();
      save();
    };
    const draw = () => {
      const label = { asking: "Save it", failed: "Try again", blocked: "Try again" }[
        /** @type {string} */ (state)
      ];
      const share =
        state === "saving" && python.progress ? ` ${Math.floor(python.progress * 100)}%` : "";
      this.dataset.state = state;
      render(
        [
          h("span", null, TEXTS[state] + share),
          label && h("button", { type: "button", class: "button", onClick: again }, label),
        ],
        this,
      );
    };
    this.listen(events, "offline", draw);
    this.listen(events, "python", draw);
    draw();
  }
}
