const ready = (async () => {
  const rules = fetch("gamerules.zip").then((response) => response.arrayBuffer());
  const game = fetch("game.json").then((response) => response.text());
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", import.meta.url).href);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await rules, "zip");
  return pyodide.runPython("from gamerules.service import Service\nService")(await game);
})();

self.onmessage = async ({ data }) => postMessage(JSON.parse((await ready)(JSON.stringify(data))));
