// Usage: node pyodide.mjs NODE_MODULES RUNTIME SCRIPT.
// Runs a Python script in Pyodide, with the working folder at /host.
// RUNTIME holds what unlink.mjs wrote, which starts sooner than the stock files.
// Its standard library is what ./library/ and ./library.zip hold.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// Optimizing the WebAssembly takes longer than the script does.
setFlagsFromString("--liftoff-only");

const [packages, runtime, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide/pyodide.mjs")).href);

// Node's own report quotes the failing line, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const pyodide = await loadPyodide({
  // What it compiles is shipped: less asserts and docstrings, and columns, which are a quarter of it.
  args: ["-OO", "-Xno_debug_ranges"],
  indexURL: runtime,
  lockFileURL: join(packages, "pyodide/pyodide-lock.json"),
  stdLibURL: join(process.cwd(), "library.zip"),
  env: { PYTHONPATH: "/host/library" },
  fsInit: async (/** @type {any} */ FS) => {
    FS.mkdir("/host");
    FS.mount(FS.filesystems.NODEFS, { root: process.cwd() }, "/host");
  },
});
pyodide.runPython(readFileSync(script, "utf8"));
