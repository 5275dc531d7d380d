const ready = (async () => {
  const rules = fetch("gamerules.zip").then((response) => response.arrayBuffer());
  const game = fetch("game.json").then((response) => response.text());
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", import.meta.url).href);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await rules, "zip");
  const service = pyodide.runPython("from gamerules.service import Service\nService()");
  service.open(await game);
  return service;
})();

self.onmessage = async ({ data }) =>
  postMessage(JSON.parse((await ready).reply("unisystem", JSON.stringify(data))));
