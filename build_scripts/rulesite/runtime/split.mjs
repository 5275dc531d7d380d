// Bundles the page's scripts so that a page loads only those of its widgets.
//
// esbuild splits only into ES modules, with further files for what they share. Each file costs a
// request, and a module that has once failed to load cannot be tried again, nor run from file://.
// So what is shared goes into each main script, and the files are plain scripts.

import { basename } from "node:path";

// Chrome then compiles it all as it arrives, off the main thread, and not at the first tap.
const EAGER = "//# allFunctionsCalledOnLoad\n";

/**
 * @param {typeof import("../web/node_modules/esbuild")} esbuild
 * @param {import("../web/node_modules/esbuild").BuildOptions} options
 * @param {Record<string, string>} mains A page loads one of these first.
 * @param {Record<string, string>} widgets It may then load any of these.
 * @returns {Promise<[string, string][]>} Each script's name and code.
 */
export async function split(esbuild, options, mains, widgets) {
  const entryPoints = { ...mains, ...widgets };
  const { outputFiles } = await esbuild.build({
    ...options,
    entryPoints,
    format: "esm",
    splitting: true,
    write: false,
  });
  const names = outputFiles.map(({ path }) => basename(path));
  const isEntry = (/** @type {string} */ name) => basename(name, ".js") in entryPoints;
  // A chunk's own name depends on where the sources stand, so it goes by its number.
  const chunks = names.filter((name) => !isEntry(name));
  /** @param {string} name */
  const asFunction = async (name) => {
    const { text } = outputFiles[names.indexOf(name)];
    const numbered = chunks.reduce((all, chunk, at) => all.replaceAll(`./${chunk}`, `${at}`), text);
    const { target } = options;
    const { code } = await esbuild.transform(numbered, { format: "cjs", target, minify: true });
    // In brackets, a function is compiled with its file, and not parsed a second time when called.
    return `(function(require,module){"use strict";${code}return module?.exports})`;
  };
  const shared = `{
const make=[${await Promise.all(chunks.map(asFunction))}],made=[];
self.rulesiteRequire=at=>made[at]??=make[at](rulesiteRequire,{})};`;
  return Promise.all(
    names.filter(isEntry).map(async (name) => {
      const head = basename(name, ".js") in mains ? shared : "";
      return [name, `${EAGER}${head}${await asFunction(name)}(rulesiteRequire);`];
    }),
  );
}
