// A sheet or a fight. Each action is stored at once and waits its turn for gamerules, so neither
// a slow download, a reload nor a second tab can lose it.

import { keys, read, write } from "../page/storage.js";
import { callPlay, python } from "../python/client.js";
import { asideAt, isInFight, keysAside, setAside } from "./deleted.js";
import {
  activateIfFirst,
  freshId,
  gameOf,
  isRunning,
  keep,
  keepPast,
  linked,
  pastOf,
  stateAt,
  upgradeShelf,
} from "./shelf.js";
import { alone } from "./tabs.js";

/** `isTyping` if it is one key of a word. @typedef {{action: PlayAction, seed: number, isTyping?: boolean}} Waiting */

let count = 0;

/** @param {string} key @param {PlayAction} action @param {boolean} [isTyping] */
export function enqueue(key, action, isTyping) {
  const order = [Date.now(), count++].map((n) => n.toString(36).padStart(9, "0")).join("");
  const seed = Math.floor(Math.random() * 2 ** 32);
  write(`waiting:${key}/${order}${freshId()}`, { action, seed, isTyping });
}

/** @param {string} key @returns {[string, Waiting][]} */
export const waitingFor = (key) => keys(`waiting:${key}/`).map((name) => [name, read(name)]);

let isReady = false;

/** Runs a task that changes a game's saved things. @param {string} game @param {() => Promise<void>} task */
export async function exclusively(game, task) {
  // The lock is not held through a download.
  if (!isReady || !python.isRunning) await callPlay(game);
  isReady = true;
  await alone(`play:${game}`, task);
}

/** @param {string} game @returns {string[]} The keys of its things that have actions waiting. */
export function keysThatWait(game) {
  const all = keys("waiting:").map((name) => name.slice("waiting:".length, name.lastIndexOf("/")));
  return [...new Set(all)].filter((key) => gameOf(key) === game);
}

/**
 * Migrates what is older, and takes the actions of pages that were left before Python arrived.
 * @param {string} game
 * @param {{except?: string, isStale?: (stored: any, key: string) => boolean}} [options]
 */
export async function catchUp(game, { except, isStale } = {}) {
  await upgradeShelf(game, isStale);
  for (const key of keysThatWait(game)) {
    if (key !== except) await new PlayDocument(game, key, () => {}).takeWaiting();
  }
}

export class PlayDocument {
  /** @type {PlayReply | undefined} */
  reply;
  failure = "";
  showing = "";
  isBusy = false;
  /** @type {PlayAction} */
  lastAction = {};
  /** What the last Undo took back. @type {string[]} */
  undone = [];
  #seen = "";
  #drawn = "";
  #hasCaughtUp = false;

  /** @param {string} game @param {string} key @param {() => void} onChange */
  constructor(game, key, onChange) {
    this.game = game;
    this.key = key;
    this.onChange = onChange;
  }

  /** @param {PlayAction} action @param {boolean} [isTyping] */
  act(action, isTyping) {
    this.showing = action.show ?? this.showing;
    if (action.do) enqueue(this.key, action, isTyping);
    this.refresh();
  }

  /** Takes whatever waits, and draws what is stored if that has changed. */
  async refresh() {
    if (this.isBusy || (this.#isCurrent() && !this.failure)) return;
    this.isBusy = true;
    this.failure = "";
    this.onChange();
    try {
      // Drawing between two quick taps would put a field back to its older value.
      do await exclusively(this.game, () => this.#drain());
      while (waitingFor(this.key).length || this.#drawn !== this.showing);
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
    }
    this.isBusy = false;
    this.onChange();
  }

  #isCurrent() {
    return !waitingFor(this.key).length && this.#stamp() === this.#seen;
  }

  #stamp() {
    return JSON.stringify([this.showing, this.#things([]), this.#fight()]);
  }

  async #drain() {
    if (!this.#hasCaughtUp) await catchUp(this.game, { except: this.key });
    this.#hasCaughtUp = true;
    if (waitingFor(this.key).length) await this.takeWaiting();
    else await this.#take({ action: { do: "open" }, seed: 0 });
  }

  /** Only within `exclusively`. */
  async takeWaiting() {
    for (const [name, each] of waitingFor(this.key)) {
      try {
        if (each?.action) await this.#take(each);
      } finally {
        // Even one that failed, or it would fail again at every visit.
        write(name, null);
      }
    }
  }

  /** This thing, the characters in it, and any others named. @param {string[]} others */
  #things(others) {
    const own = stateAt(this.key);
    const links = linked(this.game, own).map(([key]) => key);
    const named = [...links, ...others].filter((key) => key !== this.key);
    const pairs = named.map((key) => [key, stateAt(key) ?? asideAt(key)?.state ?? null]);
    return Object.fromEntries([[this.key, own], ...pairs].filter(([, state]) => state !== null));
  }

  /** What the game's fight has to do with it. */
  #fight() {
    const deleted = keysAside(this.game).filter(asideAt);
    const isCharacter = this.key.startsWith("character:");
    const in_fight = isCharacter && isRunning(stateAt(`fight:${this.game}`)) && isInFight(this.key);
    return { deleted, in_fight };
  }

  /** @param {Waiting} waiting */
  async #take({ action, seed, isTyping }) {
    const past = pastOf(this.key);
    const step = action.do === "undo" ? past.steps.pop() : undefined;
    const named = [action.saved ?? [], step?.undo.map(([path]) => path[0]) ?? []].flat();
    const { key, showing } = this;
    const things = this.#things([...new Set(named)]);
    const request = { key, showing, seed, things, ...this.#fight() };
    const back = { action: { do: "open" }, undo: step?.undo, wrote: step?.wrote };
    const asked = action.do === "undo" ? back : { action };
    /** @type {PlayReply} */
    const reply = await callPlay(this.game, { do: "play", ...request, ...asked });
    const changed = new Set(reply.undo.flatMap(([[name, part]]) => (part === "doing" ? [] : name)));
    // A choice that is only drafted makes no copy newer.
    const at = (reply.said.length || step || action.do === "new") && Date.now();
    for (const [name, kept] of Object.entries(reply.saves)) {
      const dated = kept && at && changed.has(name) ? { ...kept, at } : kept;
      if (asideAt(name)) setAside(name, dated && { ...asideAt(name), ...dated });
      else keep(this.game, name, dated);
    }
    const made = action.do === "new" && reply.saves[key];
    if (made && made.kind === "character") activateIfFirst(this.game, key, made);
    if (action.do !== "open") {
      const goesOn = Boolean(isTyping) && samePlace(action, this.lastAction);
      this.undone = step?.lines && !reply.error ? past.log.splice(-step.lines) : [];
      if (!step) remember(past, reply, goesOn);
      if (!reply.error) keepPast(key, past);
      this.lastAction = action;
    }
    this.reply = reply;
    this.#drawn = showing;
    this.#seen = this.#stamp();
    // A fighter whom Undo has brought back follows their character again.
    if (step && Object.keys(this.#things([])).some((name) => !(name in things)))
      await this.#take({ action: { do: "open" }, seed });
  }
}

/** Whether two actions come from one control. @param {PlayAction} a @param {PlayAction} b */
export const samePlace = (a, b) =>
  a.do === b.do && a.who === b.who && a.job === b.job && a.path === b.path;

/** The second's entries, less those at the first's paths. @param {PlayReply["undo"]} first @param {PlayReply["undo"]} second */
function apartFrom(first, second) {
  const known = new Set(first.map(([path]) => JSON.stringify(path)));
  return second.filter(([path]) => !known.has(JSON.stringify(path)));
}

/** An action that says nothing, or goes on with a word, is undone with the one before it. @param {Past} past @param {PlayReply} reply @param {boolean} goesOn */
function remember({ log, steps }, { said, undo, wrote }, goesOn) {
  const last = steps.at(-1);
  if (said.length && !(goesOn && last)) steps.push({ undo, wrote, lines: said.length });
  else if (last) {
    last.undo.unshift(...apartFrom(last.undo, undo));
    last.wrote = [...apartFrom(wrote, last.wrote ?? []), ...wrote];
    if (said.length) log.length -= Math.min(last.lines, log.length);
    last.lines = said.length || last.lines;
  }
  log.push(...said);
}
