// Usage: node unlink.mjs NODE_MODULES. Writes Pyodide's WebAssembly and loader to the working folder.
//
// Pyodide is built for C extensions to link against: it exports ten thousand names, and its loader
// carries OpenGL, SDL and sound. No extension is ever loaded here, but each start would link them
// all. This keeps what Python and the loader use of each other.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [packages] = process.argv.slice(2);
const esbuild = createRequire(join(packages, "."))("./node_modules/esbuild");
const stock = (/** @type {string} */ name) => readFileSync(join(packages, "pyodide", name));
const EXPORT_SECTION = 7;

/** The one match of a pattern that the pinned Pyodide is known to have. @param {RegExp} pattern @param {string} text */
function partsOf(pattern, text) {
  const match = pattern.exec(text);
  if (!match) throw new Error(`This Pyodide's loader has no ${pattern}.`);
  return match.slice(1);
}

/** Keeps a match whose group is one of these names. @param {Set<string | undefined>} names */
const ifIn = (names) => (/** @type {string} */ match, /** @type {string} */ name) =>
  names.has(name) ? match : "";

/** @param {string} loader @param {string[]} imports What the WebAssembly asks it for. */
async function slimLoader(loader, imports) {
  const [head, body, tail] = partsOf(/^(.*?var moduleRtn;)(.*)(return moduleRtn;.*)$/s, loader);
  const [offer] = partsOf(/var wasmImports=\{(.*?)\};/, body);
  const offered = new Map(offer.split(",").map((entry) => [entry.split(":")[0], entry]));
  // The C library takes the address of each function of OpenGL, which one that aborts can stand for.
  const given = imports.flatMap((name) =>
    name.startsWith("emscripten_gl") ? `${name}:__abort_js` : (offered.get(name) ?? []),
  );
  const read = new Set(
    `${body}${stock("pyodide.mjs")}`.match(/(?<=\.)\w+|(?<=\[")\w+(?="\](?!=[^=]))/g),
  );
  const signed = new Set(given.map((entry) => entry.split(":").at(-1)));
  const bare = body
    .replace(offer, given.join())
    .replace(/(?<=[;}])Module\["(\w+)"\]=\1;/g, ifIn(read))
    .replace(/(?<=var \w+=)Module\["(\w+)"\]=/g, ifIn(read))
    .replace(/(?<=[;}])(\w+)\.sig="\w+";/g, ifIn(signed))
    .replace(/(?<=var \w+=)wasmExports\["\w+"\]/g, "/* @__PURE__ */(()=>$&)()")
    // It lists every function's address, so that an extension would be given the same one.
    .replace("updateTableMap(0,wasmTable.length)", "")
    // It could name anything, so nothing would count as unused. Only extensions reach it.
    .replaceAll(/\beval\(/g, "(0,eval)(");
  const options = { format: "esm", treeShaking: true, minify: true, legalComments: "none" };
  return head + (await esbuild.transform(bare, options)).code + tail;
}

/**
 * The loader starts by running a few lines of Python source, each an import. After a snapshot nothing
 * else needs Python's compiler, which the browser would first have to compile in turn.
 * @param {string} loader
 */
function withPlainImports(loader) {
  const imported = "API._pyodide._base.pyimport_impl";
  return loader
    .replace('API.rawRun("import _pyodide_core")', "API.config._loadSnapshot?[0]:$&")
    .replace('API._pyodide._base.eval_code("{}")', `${imported}("builtins").dict()`)
    .replace(/API\.runPythonInternal\("import (\w+); \1([.\w]*)"\)/g, `${imported}("$1")$2`);
}

/** A number in WebAssembly's encoding. @param {number} number @returns {number[]} */
const encoded = (number) =>
  number < 128 ? [number] : [(number % 128) + 128, ...encoded(number >> 7)];

/** @param {Buffer} wasm @param {Set<string>} wanted */
function withOnlyExports(wasm, wanted) {
  let at = 8;
  /** @returns {number} */
  const number = () => (wasm[at++] < 128 ? wasm[at - 1] : wasm[at - 1] - 128 + 128 * number());
  const skip = () => {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  };
  while (wasm[at++] !== EXPORT_SECTION) skip();
  const before = wasm.subarray(0, at);
  number();
  const kept = [];
  for (let left = number(); left; left--) {
    const start = at;
    const name = skip().toString();
    at++;
    number();
    if (wanted.has(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(encoded(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(encoded(section.length)), section, wasm.subarray(at)]);
}

const wasm = stock("pyodide.asm.wasm");
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
const loader = await slimLoader(withPlainImports(stock("pyodide.asm.js").toString()), imports);
writeFileSync("pyodide.asm.js", loader);
writeFileSync("pyodide.asm.wasm", withOnlyExports(wasm, new Set(loader.match(/\w+/g))));
// Or Node would go by any package.json above the folder.
writeFileSync("package.json", '{"type": "commonjs"}');
