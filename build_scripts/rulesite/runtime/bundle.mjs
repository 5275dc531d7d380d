// Usage: node bundle.mjs NODE_MODULES WEB. Writes the bundles into the working folder.

import { createRequire } from "node:module";
import { join } from "node:path";

const [packages, web] = process.argv.slice(2);
const esbuild = createRequire(join(packages, "."))("./node_modules/esbuild");

await esbuild.build({
  entryPoints: {
    app: join(web, "app.js"),
    worker: join(web, "python/worker.js"),
    "service-worker": join(web, "offline/service-worker.js"),
    style: join(web, "styles/index.css"),
  },
  outdir: ".",
  bundle: true,
  minify: true,
  format: "iife",
  target: ["chrome105", "firefox115", "safari16"],
  nodePaths: [packages],
  // Pyodide and the xz decoder reach for these only under Node.
  external: ["node:*", "ws", "stream/web"],
  logLevel: "error",
});
