// A character who is deleted during a fight is set aside, and the fight goes on changing that
// copy. So whatever brings them back finds them as the fight has left them.

import { keys, read, write } from "../page/storage.js";
import { gameOf, linkedTo, stateAt } from "./shelf.js";

const ASIDE = "deleted:";

/** @param {string} key */
export const isInFight = (key) =>
  linkedTo(gameOf(key), stateAt(`fight:${gameOf(key)}`)).includes(key);

/** The copy that is set aside, unless the character is back. @param {string} key @returns {Kept | null} */
export const asideAt = (key) => (read(key) === null ? read(ASIDE + key) : null);

/** @param {string} key @param {Kept | null} kept */
export const setAside = (key, kept) => write(ASIDE + key, kept);

/** @param {string} game @returns {string[]} */
export const keysAside = (game) =>
  keys(`${ASIDE}character:${game}:`).map((k) => k.slice(ASIDE.length));

/** Drops the copies that no fight needs, in any game. */
export function forgetAside() {
  for (const key of keys(ASIDE).map((each) => each.slice(ASIDE.length)))
    if (!(asideAt(key) && isInFight(key))) setAside(key, null);
}
