// Usage: node bundle.mjs NODE_MODULES WEB. Writes the bundles into the working folder.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fence } from "./fence.mjs";
import { split } from "./split.mjs";

const [packages, web] = process.argv.slice(2);
const esbuild = createRequire(join(packages, "."))("./node_modules/esbuild");

// The xz decoder always imports Node's streams, and uses them only if there are no others.
const withoutNodeStreams = {
  name: "without-node-streams",
  /** @param {import("../web/node_modules/esbuild").PluginBuild} build */
  setup(build) {
    build.onResolve({ filter: /^stream\/web$/ }, ({ path }) => ({ path, namespace: "empty" }));
    build.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

// Left to itself, esbuild takes a package from any node_modules above the scripts.
const onlyPinnedPackages = {
  name: "only-pinned-packages",
  /** @param {import("../web/node_modules/esbuild").PluginBuild} build */
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path, kind, resolveDir }) =>
      kind === "entry-point" || resolveDir.startsWith(packages)
        ? undefined
        : build.resolve(path, { kind, resolveDir: packages }),
    );
  },
};

// The oldest that will do: Chrome for Pyodide, Firefox for :has(), and Safari for Pyodide, a
// regular expression's lookbehind and CompressionStream.
const target = ["chrome112", "firefox121", "safari16.4", "ios16.4"];

/** @type {import("../web/node_modules/esbuild").BuildOptions} */
const options = {
  outdir: ".",
  bundle: true,
  minify: true,
  // Or it would heed any tsconfig.json above the scripts.
  tsconfigRaw: {},
  // They would name the cache's path. The site has them in licences.txt.
  legalComments: "none",
  format: "iife",
  target,
  // Pyodide reaches for these only under Node.
  external: ["node:*", "ws"],
  plugins: [withoutNodeStreams, onlyPinnedPackages],
  logLevel: "error",
};

await esbuild.build({
  ...options,
  entryPoints: {
    early: join(web, "inline/early.js"),
    lost: join(web, "inline/lost.js"),
    worker: join(web, "python/worker.js"),
    "service-worker": join(web, "offline/service-worker.js"),
    style: join(web, "styles/index.css"),
  },
});

const mains = { app: join(web, "app.js"), guest: join(web, "guest.js") };
const widgets = {
  search: join(web, "search.js"),
  play: join(web, "play.js"),
  calculator: join(web, "calculator.js"),
};
for (const [name, code] of await split(esbuild, options, mains, widgets)) writeFileSync(name, code);

const entryPoints = [join(web, "styles/guest/index.css")];
const open = await esbuild.build({ entryPoints, bundle: true, target, write: false });
const fenced = fence(open.outputFiles[0].text);
writeFileSync(
  "guest.css",
  (await esbuild.transform(fenced, { loader: "css", minify: true, target })).code,
);
