// A character who is deleted during a fight is set aside, and the fight goes on changing that
// copy. So whatever brings them back finds them as the fight has left them.

import { keys, read, write } from "../page/storage.js";
import { gameOf, linked, stateAt } from "./shelf.js";

const ASIDE = "deleted:";

/** @param {string} key */
export const isInFight = (key) =>
  linked(gameOf(key), stateAt(`fight:${gameOf(key)}`)).some(([link]) => link === key);

/** The copy that is set aside, unless the character is back. @param {string} key @returns {Kept | null} */
export const asideAt = (key) => (read(key) === null ? read(ASIDE + key) : null);

/** @param {string} key @param {Kept | null} kept */
export const setAside = (key, kept) => write(ASIDE + key, kept);

/** The fight's own copy may be older than the sheet, and is now the one that gets exported. @param {string} key @param {Kept} kept */
export function leaveToFight(key, kept) {
  const game = gameOf(key);
  const fight = read(`fight:${game}`);
  // Even if they are not in it now, since its Undo may bring them back.
  setAside(key, fight && kept);
  for (const [link, fighter] of linked(game, fight?.state))
    if (link === key) fighter.sheet = kept.state;
  write(`fight:${game}`, fight);
}

/** A fight from elsewhere knows better how its fighters stand. @param {string} game */
export function followFight(game) {
  for (const [key, { sheet }] of linked(game, stateAt(`fight:${game}`)))
    if (asideAt(key)) write(ASIDE + key, { ...asideAt(key), state: sheet, version: "" });
}

/** @param {string} game @returns {string[]} */
export const keysAside = (game) =>
  keys(`${ASIDE}character:${game}:`).map((k) => k.slice(ASIDE.length));

/** Drops the copies that no fight needs, in any game. */
export function forgetAside() {
  for (const key of keys(ASIDE).map((each) => each.slice(ASIDE.length)))
    if (!(asideAt(key) && isInFight(key))) setAside(key, null);
}
