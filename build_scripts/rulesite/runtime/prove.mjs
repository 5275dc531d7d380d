// Runs ./worker.js in a stand-in for a browser's worker, and asks it what ./job.json lists.
// Prints the first failure, or nothing.

import { readFileSync, writeSync } from "node:fs";
import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInThisContext } from "node:vm";

setFlagsFromString("--liftoff-only");
const ROOT = "https://site.invalid/";
const PATIENCE_MS = 120_000;
const { parts, requests } = JSON.parse(readFileSync("job.json", "utf8"));
const node = process;

/** @param {unknown} failure @returns {never} */
function finish(failure) {
  writeSync(1, String(failure).slice(0, 2000));
  return node.exit(0);
}
node.on("uncaughtException", (error) => finish(error.message));
// Some failures leave Pyodide waiting for ever.
setTimeout(() => finish("Python never answered."), PATIENCE_MS);

/** @type {(reply: any) => void} */
let onReply = () => {};
const scope = /** @type {any} */ (globalThis);
// Node loads these on first use, and needs its own globals to do so.
new Response(new Blob([]).stream());
Object.assign(scope, {
  self: scope,
  name: JSON.stringify({ root: ROOT, parts, useSpare: "spare" in parts }),
  location: new URL("worker.js", ROOT),
  WorkerGlobalScope: Object,
  /** @param {string | URL} url */
  fetch: async (url) => new Response(/** @type {any} */ (readFileSync(basename(`${url}`)))),
  // The one script that it imports is a blob, which Node cannot read without waiting.
  importScripts: () => runInThisContext(readFileSync(parts.loader.url, "utf8")),
  postMessage: (/** @type {any} */ message) => "id" in message && onReply(message),
});
for (const method of ["log", "warn", "error"]) scope.console[method] = () => {};
// Pyodide takes this for the sign of Node.
scope.process = { ...node, browser: true, nextTick: node.nextTick, versions: undefined };

runInThisContext(readFileSync("worker.js", "utf8"));
for (const [id, request] of requests.entries()) {
  const { failure, detail, reply } = await new Promise((resolve) => {
    onReply = resolve;
    scope.onmessage({ data: { id, ...request } });
  });
  if (failure || !reply) finish(`${request.game} ${request.request}: ${detail}`);
}
finish("");
