// A character or a fight: each action goes through gamerules, and the result is stored.

import { alone, read, write } from "../page/storage.js";
import { callPython } from "../python/client.js";

const UNDO = { steps: 200, characters: 500_000 };

/** @param {string} game @param {string} tool @param {unknown} state @param {Action} action @returns {Promise<StepReply>} */
export function step(game, tool, state, action) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return callPython(game, { do: "step", tool, state, action: { ...action, seed } });
}

/** What is stored under a key. Anything damaged is passed on as a state for gamerules to refuse. @param {string} key @returns {Saved} */
export function load(key) {
  const saved = read(key);
  const isSound =
    Array.isArray(saved?.log) && Array.isArray(saved.history) && saved.state !== undefined;
  return isSound ? saved : { state: saved, log: [], history: [] };
}

/** @param {string} key @param {StepReply} reply @param {Pick<Saved, "log" | "history">} past */
export function store(key, { state, title, summary }, { log, history } = { log: [], history: [] }) {
  write(key, { state, title, summary, log, history });
  navigator.storage?.persisted?.().then((isKept) => isKept || askToKeep());
}

let hasAskedToKeep = false;

// Safari may clear a site's storage after a week away, unless it agrees to keep it.
function askToKeep() {
  if (!hasAskedToKeep) navigator.storage.persist();
  hasAskedToKeep = true;
}

export class PlayDocument {
  /** @type {StepReply | undefined} */
  reply;
  failure = "";
  /** The action last sent, less its value: the field that an error belongs beside. */
  lastAction = "";
  #queue = Promise.resolve();
  #pending = 0;
  #seen = "";

  /**
   * @param {{game: string, tool: string, key: string, context: () => Action, onBusy: () => void, onChange: () => void}} options
   *   `context` is sent with every action.
   */
  constructor(options) {
    this.options = options;
  }

  get saved() {
    return load(this.options.key);
  }

  /** @param {Action} action @param {string} [value] */
  act(action, value) {
    this.#enqueue(async () => {
      const isRepeat = value !== undefined && this.lastAction === JSON.stringify(action);
      this.lastAction = JSON.stringify(action);
      // Reading afresh under the lock keeps what another tab has just done.
      const { state, log, history } = this.saved;
      const reply = await this.#step(state, { ...action, value });
      if (reply.refused || JSON.stringify(reply.state) === JSON.stringify(state)) return;
      // Typing a word is one step to undo, and drafting an attack is none.
      const isTyping = isRepeat && action.live && history.length;
      if (reply.log.length && !isTyping) history.push({ state, logLength: log.length });
      if (this.options.tool === "fight") log.push(...reply.log);
      const room = Math.min(
        UNDO.steps,
        Math.ceil(UNDO.characters / JSON.stringify(reply.state).length),
      );
      store(this.options.key, reply, {
        log,
        history: history.slice(this.options.tool === "fight" ? -room : -20),
      });
    });
  }

  undo() {
    this.#enqueue(async () => {
      const { log, history } = this.saved;
      const last = history.pop();
      this.lastAction = "";
      if (!last) return;
      const reply = await this.#step(last.state, { do: "open" });
      store(
        this.options.key,
        { ...reply, state: last.state },
        { log: log.slice(0, last.logLength), history },
      );
    });
  }

  /** Draws what is stored, if it or the context has changed. */
  refresh({ evenIfUnchanged = false } = {}) {
    if (!evenIfUnchanged && (this.#pending || this.#stamp() === this.#seen)) return;
    this.#enqueue(async () => void (await this.#step(this.saved.state, { do: "open" })));
  }

  #stamp() {
    return JSON.stringify([this.saved.state, this.options.context()]);
  }

  /** @param {unknown} state @param {Action} action */
  async #step(state, action) {
    const { game, tool, context } = this.options;
    this.reply = await step(game, tool, state, { ...action, ...context() });
    return this.reply;
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    if (this.#pending++ === 0 && this.reply) this.options.onBusy();
    this.#queue = this.#queue.then(async () => {
      try {
        this.failure = "";
        await callPython(this.options.game);
        await alone(this.options.key, task);
      } catch (error) {
        this.failure = /** @type {Error} */ (error).message;
      }
      this.#seen = this.#stamp();
      // Drawing between two quick taps would put a field back to its older value.
      if (--this.#pending === 0) this.options.onChange();
    });
  }
}
