// Serves one whole version of the site from the device. The build puts RELEASE above this.

import { loadPart } from "../python/parts.js";
import { partsCacheName } from "../python/parts-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const SITE_CACHES = `rulesite:${root.pathname}:site:`;
const OWN_CACHE = SITE_CACHES + RELEASE.id;
const AT_ONCE = 6;
const PATIENCE_MS = 60_000;

/** @param {string} path */
const urlOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), root).href;

/** The hash is part of the key, so a new version can copy what has not changed. @param {string} path */
const keyOf = (path) => `${urlOf(path)}?${encodeURIComponent(RELEASE.files[path])}`;

/** Only the very bytes of this release are accepted, so versions cannot mix. @param {string} path */
async function download(path) {
  const url = urlOf(path).replace(/\/index\.html$/, "/");
  const options = {
    integrity: `sha256-${RELEASE.files[path]}`,
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  return fetch(url, options).catch(() => fetch(url, { ...options, cache: "reload" }));
}

/** Gets whatever is missing, which also mends a cache that the browser has thinned. */
async function saveFiles() {
  const cache = await caches.open(OWN_CACHE);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(RELEASE.files).filter((path) => !saved.has(keyOf(path)));
  const saveSome = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await cache.put(keyOf(path), (await caches.match(keyOf(path))) ?? (await download(path)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, saveSome));
}

async function install() {
  if (!RELEASE.offline) return worker.skipWaiting();
  await saveFiles();
  // An update takes over only when it can do offline all that the old version could.
  if (!worker.registration.active) return;
  const parts = await Promise.all(
    Object.values(RELEASE.parts).map((part) => loadPart(root, part, () => {})),
  );
  if (!parts.every((part) => part.isSaved)) throw new Error("There is no room for the update.");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(SITE_CACHES) && name !== OWN_CACHE) await caches.delete(name);
  }
  if (!RELEASE.offline) {
    // A preview has taken this address, and its pages must always come from the server.
    await worker.registration.unregister();
    for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
    return;
  }
  const parts = await caches.open(partsCacheName(root));
  const wanted = new Set(Object.values(RELEASE.parts).map((part) => new URL(part.url, root).href));
  for (const request of await parts.keys()) {
    // A snapshot's key lists the parts that it was taken from.
    const sources = new URL(request.url).search.slice(1) || request.url;
    const isWanted = sources.split(",").every((url) => wanted.has(new URL(url, root).href));
    if (!isWanted) await parts.delete(request);
  }
  await worker.clients.claim();
}

/** @param {string} key */
const saved = (key) =>
  caches.match(key, { cacheName: OWN_CACHE, ignoreVary: true }).catch(() => undefined);

/** Stored answers are kept as they are used: Python can give the rest. @param {FetchEvent} event */
async function storedAnswers(event) {
  const { url } = event.request;
  const kept = await saved(url);
  const response = kept ?? (await fetch(event.request));
  if (!kept && response.ok) {
    const copy = response.clone();
    event.waitUntil(
      caches
        .open(OWN_CACHE)
        .then((cache) => cache.put(url, copy))
        .catch(() => {}),
    );
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = decodeURIComponent(url.pathname.slice(root.pathname.length)).replace(
    /(^|\/)$/,
    "$1index.html",
  );
  // Anything else may belong to another site under this one's path.
  if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(saved(keyOf(path)).then((response) => response ?? fetch(event.request)));
  } else if (Object.hasOwn(RELEASE.files, `${path}/index.html`)) {
    event.respondWith(Response.redirect(`${url.origin}${url.pathname}/${url.search}`));
  } else if (RELEASE.offline && path.startsWith("assets/answers/")) {
    event.respondWith(storedAnswers(event));
  }
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") return void worker.skipWaiting();
  const reply = (/** @type {boolean} */ isWhole) =>
    event.ports[0].postMessage({ version: RELEASE.version, isWhole });
  if (event.data === "version") return reply(false);
  event.waitUntil(
    saveFiles().then(
      () => reply(true),
      () => reply(false),
    ),
  );
});
