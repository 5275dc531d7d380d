// The characters kept on this device.

import { keys } from "../page/storage.js";
import { load } from "./document.js";

/** @param {string} game @param {string} id */
export const characterKey = (game, id) => `character:${game}:${id}`;

export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Oldest first. @param {string} game */
export function roster(game) {
  const start = characterKey(game, "");
  return keys(start).map((key) => ({ id: key.slice(start.length), ...load(key) }));
}
