// Runs gamerules in Pyodide. client.js is the only caller.

import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { loadPart } from "./parts.js";

const RUNTIME = ["wasm", "loader", "library", "rules"];
const SERVE = `
import sys
sys.path.insert(0, "/rules.zip")
from gamerules.service import Service
Service`;

/** @type {{root: string, parts: Record<string, Part>, useSpare: boolean}} */
let setup;
/** @type {Map<string, ReturnType<typeof loadPart>>} */
const loads = new Map();
/** @type {Map<string, number>} */
const received = new Map();
/** @type {Promise<any> | undefined} */
let makeService;
/** @type {Map<string, Promise<(request: string) => string>>} */
const services = new Map();

class DownloadError extends Error {}

/** @param {string} name */
function load(name) {
  let loading = loads.get(name);
  if (!loading) {
    received.set(name, 0);
    loading = loadPart(new URL(setup.root), setup.parts[name], (bytes) => {
      received.set(name, bytes);
      const total = [...received.keys()].reduce((sum, key) => sum + setup.parts[key].size, 0);
      postMessage({ progress: [...received.values()].reduce((a, b) => a + b) / total });
    }).catch((error) => {
      loads.delete(name);
      throw new DownloadError(error.message);
    });
    loads.set(name, loading);
  }
  return loading;
}

async function boot() {
  const names = RUNTIME.map((name) => (name === "library" && setup.useSpare ? "spare" : name));
  const [wasm, loader, library, rules] = (await Promise.all(names.map(load))).map((p) => p.blob);
  const [loaderUrl, stdLibURL] = [new Blob([loader], { type: "text/javascript" }), library].map(
    (blob) => URL.createObjectURL(blob),
  );
  importScripts(loaderUrl);
  // Pyodide takes its WebAssembly from fetch() alone.
  const networkFetch = fetch;
  self.fetch = async (url, options) =>
    String(url).endsWith("pyodide.asm.wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : networkFetch(url, options);
  const lockFileContents = /** @type {any} */ ({ info, packages: {} });
  const pyodide = await loadPyodide({
    indexURL: setup.root,
    packageBaseUrl: setup.root,
    stdLibURL,
    lockFileContents,
  });
  pyodide.FS.writeFile("/rules.zip", new Uint8Array(await rules.arrayBuffer()));
  for (const name of names)
    loads.set(
      name,
      load(name).then((p) => ({ ...p, blob: new Blob() })),
    );
  for (const url of [loaderUrl, stdLibURL]) URL.revokeObjectURL(url);
  return pyodide.runPython(SERVE);
}

/** @param {string} game */
function service(game) {
  let made = services.get(game);
  if (!made) {
    makeService ??= boot();
    const data = load(`game:${game}`).then(({ blob }) => blob.text());
    made = Promise.all([makeService, data]).then(([make, json]) => make(json));
    services.set(game, made);
  }
  return made;
}

/** Gets every part, and says whether all are stored. */
async function save() {
  const names = Object.keys(setup.parts);
  for (const wave of [names.filter((name) => name !== "spare"), names]) {
    if (!(await Promise.all(wave.map(load))).every((part) => part.isSaved)) return false;
  }
  return true;
}

self.onmessage = async ({ data }) => {
  if (data.setup) {
    setup = data.setup;
    return;
  }
  try {
    const serve = data.game && (await service(data.game));
    const reply = !serve ? await save() : data.request ? JSON.parse(serve(data.request)) : null;
    postMessage({ id: data.id, reply });
  } catch (caught) {
    const error = /** @type {Error} */ (caught);
    const kind = error instanceof DownloadError ? "download" : "type" in error ? "rules" : "crash";
    postMessage({ id: data.id, failure: kind, detail: error.message.trim().split("\n").at(-1) });
  }
};
