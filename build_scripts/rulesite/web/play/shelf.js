// The characters, foes, encounters and fights that this device keeps, and the past of each.

import { _, alphabetical } from "../page/language.js";
import { warn } from "../page/notice.js";
import { site } from "../page/site.js";
import { keys, read, write } from "../page/storage.js";
import { callPlay } from "../python/client.js";
import { myNumbers, setMyNumbers } from "../tables/my-numbers.js";

const MOST = { steps: 200, lines: 2000 };

/** @param {string} game @param {string} id */
export const characterKey = (game, id) => `character:${game}:${id}`;

/** The key of the character whose numbers are the reader's own. @param {string} game */
export const activeKey = (game) => characterKey(game, myNumbers(game).character?.id ?? "");

export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** @param {string} key */
export const idOf = (key) => key.split(":").slice(2).join(":");

/** @param {string} key */
export const gameOf = (key) => key.split(":")[1];

const allKeys = () => keys("").filter((key) => /^(character|encounter|fight):/.test(key));

/** @param {string} game */
export const keysOf = (game) => allKeys().filter((key) => gameOf(key) === game);

/** Those that this device has something of. */
export const games = () => [...new Set(allKeys().map(gameOf))];

/** Anything damaged is passed on as it is, for gamerules to refuse. @param {string} key @returns {any} */
export function stateAt(key) {
  const stored = read(key);
  return stored?.state ?? stored;
}

/** The fighters who follow a character, each after that one's key. @param {string} game @param {any} fight @returns {[string, any][]} */
export const linked = (game, fight) =>
  Object.values(fight?.fighters ?? {})
    .filter((fighter) => fighter?.sheet && !fighter.sheet.is_foe)
    .map((fighter) => [characterKey(game, fighter.sheet.id), fighter]);

/** @param {any} fight */
export const isRunning = (fight) => fight?.round > 0;

/** @param {string} game @returns {(Partial<Kept> & {key: string, kind: string})[]} By name. */
export function listed(game) {
  const entries = keysOf(game).map((key) => {
    const stored = read(key);
    return { kind: key.split(":")[0], ...(stored?.state ? stored : {}), key };
  });
  return entries.sort((a, b) => alphabetical(String(a.title), String(b.title)));
}

/** When the reader last changed it, on this device or the one that it came from. @param {any} stored @returns {number | undefined} */
export const changedAt = (stored) => (Number.isFinite(stored?.at) ? stored.at : undefined);

/** @param {string} game @param {string} key @param {Kept & {at?: number} | null} kept @returns {boolean} Whether it is stored. */
export function keep(game, key, kept) {
  const before = read(key);
  const stored = kept && { at: changedAt(before), ...kept, version: site.version };
  const isSame = JSON.stringify(stored) === JSON.stringify(before);
  if (key === activeKey(game)) activate(game, key, kept);
  if (stored) askToKeep();
  return isSame || write(key, stored);
}

/** Makes a character's numbers the reader's own or, with `null`, nobody's. @param {string} game @param {string} key @param {Kept | null} kept */
export function activate(game, key, kept) {
  if (kept) setMyNumbers(game, kept.numbers, { id: idOf(key), name: kept.title });
  else setMyNumbers(game, {});
}

/** Numbers that the reader has typed give way to a first character's. @param {string} game @param {string} key @param {Kept} kept */
export function activateIfFirst(game, key, kept) {
  const { character, numbers } = myNumbers(game);
  if (character) return;
  activate(game, key, kept);
  const undo = { label: _("Undo"), run: () => setMyNumbers(game, numbers) };
  if (Object.keys(numbers).length)
    warn(
      "numbers",
      _("This character's numbers replace those that you typed in the tables."),
      undo,
    );
}

let hasAskedToKeep = false;

// Safari may clear a site's storage after a week away, unless it agrees to keep it.
function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.();
  hasAskedToKeep = true;
}

/** @param {any} past */
export const isPast = (past) =>
  Array.isArray(past?.log) &&
  Array.isArray(past.steps) &&
  past.steps.every((/** @type {any} */ step) => Array.isArray(step?.undo));

/** @param {string} key @returns {Past} */
export function pastOf(key) {
  const past = read(`past:${key}`);
  return isPast(past) ? past : { log: [], steps: [] };
}

/** @param {string} key @param {Past | null} past */
export function keepPast(key, past) {
  // Only a fight shows its log.
  const lines = key.startsWith("fight:") ? MOST.lines : 2 * MOST.steps;
  const cut = past && { log: past.log.slice(-lines), steps: past.steps.slice(-MOST.steps) };
  write(`past:${key}`, cut);
}

/** Rulesite 0.1.0 kept a thing's past beside its state. @param {any} stored */
export const isOlder = (stored) => Array.isArray(stored?.history);

/** @param {string} game @param {Record<string, unknown>} stored @returns {Promise<Record<string, Upgraded>>} */
export const upgraded = async (game, stored) =>
  Object.keys(stored).length ? callPlay(game, { do: "upgrade", stored }) : {};

/**
 * Migrates what an older Rulesite saved, and lists afresh whatever else passes `isStale`.
 * @param {string} game @param {(stored: any, key: string) => boolean} [isStale]
 */
export async function upgradeShelf(game, isStale = () => false) {
  const all = keysOf(game).map((key) => [key, read(key)]);
  const stored = Object.fromEntries(all.filter(([key, it]) => isOlder(it) || isStale(it, key)));
  for (const [key, { kept, past }] of Object.entries(await upgraded(game, stored))) {
    if (isOlder(stored[key])) keepPast(key, past);
    keep(game, key, kept);
  }
}
