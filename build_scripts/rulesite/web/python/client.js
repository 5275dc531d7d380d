// The page's handle on the one Python worker.

import { root, site, siteUrl } from "../page/site.js";
import { announce, events } from "../page/widget.js";

const SILENCE_MS = 30_000;
const MESSAGES = {
  download: "The calculator could not be downloaded. Check your connection.",
  gone: "This site has been updated since the page was opened.",
  crash: "The calculator stopped working.",
};

/** `progress` runs from 0 to 1. `failure` is a message for the player, until `retry`. */
export const python = { isRunning: false, isStarted: false, progress: 0, failure: "" };

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {message: object, resolve: (reply: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;
let useSpare = false;
let watchdog = 0;

function watch() {
  clearTimeout(watchdog);
  if (waiting.size) watchdog = window.setTimeout(() => fail(MESSAGES.crash), SILENCE_MS);
}

function stop() {
  worker?.terminate();
  worker = undefined;
  Object.assign(python, { isRunning: false, isStarted: false, progress: 0 });
}

/** @param {string} message */
function fail(message) {
  stop();
  python.failure = message;
  for (const { reject } of waiting.values()) reject(new Error(message));
  waiting.clear();
  announce("python");
}

function spawn() {
  const page = /** @type {{earlyWorker?: Worker}} */ (window);
  const spawned = page.earlyWorker ?? new Worker(siteUrl(site.worker));
  page.earlyWorker = undefined;
  spawned.onerror = () => fail(python.progress ? MESSAGES.crash : MESSAGES.download);
  spawned.onmessage = ({ data }) => {
    if (data.progress === undefined) settle(data);
    else if (!python.isRunning) {
      python.progress = data.progress;
      announce("python");
    }
    watch();
  };
  spawned.postMessage({ setup: { root: root.href, parts: site.parts, useSpare } });
  return spawned;
}

/** @param {{id: number, reply?: unknown, failure?: string, detail?: string}} data */
function settle({ id, reply, failure, detail }) {
  const call = waiting.get(id);
  if (!call) return;
  const isSave = !("game" in call.message);
  if (failure === "rules" && site.parts.spare && !useSpare) {
    // The author's code may want a module that was cut: start again with the whole library.
    stop();
    useSpare = true;
    for (const { message } of waiting.values()) post(message);
  } else if (failure && failure !== "rules" && !isSave) {
    fail(
      detail === "gone" ? MESSAGES.gone : failure === "crash" ? MESSAGES.crash : MESSAGES.download,
    );
  } else {
    waiting.delete(id);
    if (failure) call.reject(new Error(`The rules could not work this out (${detail}).`));
    else call.resolve(reply);
    if (!isSave && !python.isRunning) {
      python.isRunning = true;
      announce("python");
    }
  }
}

/** @param {object} message */
function post(message) {
  worker ??= spawn();
  python.isStarted ||= "game" in message;
  worker.postMessage(message);
}

/** @param {object} content @returns {Promise<any>} */
function send(content) {
  return new Promise((resolve, reject) => {
    const message = { id: ++lastId, ...content };
    waiting.set(message.id, { message, resolve, reject });
    post(message);
    if (waiting.size === 1) watch();
  });
}

/** Asks gamerules' service. With no request, it only gets ready. @param {string} game @param {object} [request] */
export function callPython(game, request) {
  if (python.failure) return Promise.reject(new Error(python.failure));
  return send({ game, request: request && JSON.stringify(request) });
}

/** Downloads Python without starting it. @returns {Promise<boolean>} Whether it is all stored. */
export const savePython = () => send({});

export function retry() {
  if (python.failure === MESSAGES.gone) location.reload();
  python.failure = "";
  announce("python");
}

addEventListener("online", () => python.failure === MESSAGES.download && retry());

/** Resolves once nobody is waiting for Python, which has first call on the device and the line. */
export function pythonSettled() {
  return new Promise((resolve) => {
    const look = () => {
      if (python.isStarted && !python.isRunning) return;
      events.removeEventListener("python", look);
      resolve(undefined);
    };
    events.addEventListener("python", look);
    look();
  });
}
