// Lets tabs take turns at what the device remembers.
//
// A lock alone is not enough: what one tab stores reaches another a moment after the lock does. So
// each turn has a number, which is stored last, and is also the name of a lock that lingers. The
// next tab reads the number from the locks, and waits until storage has it too.

import { storagePrefix } from "../page/settings.js";

const LINGER_MS = 2000;
// A tab whose storage is full never stores its number.
const PATIENCE_MS = 1000;

/** The last that this tab took of each. @type {Map<string, number>} */
const ownTurns = new Map();

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} name */
const turnSeen = (name) =>
  Math.max(Number(localStorage.getItem(name)) || 0, ownTurns.get(name) ?? 0);

/** @param {string} name @returns {Promise<number>} The last turn, once all that it stored is here. */
async function caughtUp(name) {
  const { held = [] } = await navigator.locks.query();
  const turns = held.map((lock) =>
    lock.name?.startsWith(name) ? lock.name.slice(name.length) : 0,
  );
  const last = Math.max(turnSeen(name), ...turns.map(Number));
  if (turnSeen(name) < last) {
    const done = new AbortController();
    const arrived = new Promise((resolve) =>
      addEventListener("storage", () => turnSeen(name) >= last && resolve(last), done),
    );
    await Promise.race([arrived, pause(PATIENCE_MS)]);
    done.abort();
  }
  return last;
}

/** @param {string} name @param {number} turn */
async function passOn(name, turn) {
  ownTurns.set(name, turn);
  try {
    localStorage.setItem(name, String(turn));
  } catch {}
  await new Promise((granted) =>
    navigator.locks.request(name + turn, { mode: "shared" }, () => {
      granted(turn);
      return pause(LINGER_MS);
    }),
  );
}

/** Runs `task` while no other tab changes `key`. @param {string} key @param {() => Promise<void>} task */
export async function alone(key, task) {
  const name = `${storagePrefix}${key}#`;
  let hasRun = false;
  try {
    await navigator.locks.request(storagePrefix + key, async () => {
      const last = await caughtUp(name);
      hasRun = true;
      await task().finally(() => passOn(name, last + 1));
    });
  } catch (error) {
    // Locks are missing on plain http, and refused where storage is blocked.
    if (hasRun) throw error;
    await task();
  }
}
