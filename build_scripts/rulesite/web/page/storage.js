// What this device remembers.

import { _ } from "./language.js";
import { warn, withdraw } from "./notice.js";
import { storagePrefix as PREFIX } from "./settings.js";
import { announce } from "./widget.js";

/** What the browser would not store. It lasts until the page is closed. */
const unsaved = /** @type {Map<string, string | null>} */ (new Map());

/** @param {string} key @returns {any} The value; damaged JSON comes back as its text. */
export function read(key) {
  let text = unsaved.get(key);
  try {
    if (text === undefined) text = localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null");
  } catch {
    return text ?? null;
  }
}

/**
 * @param {string} key @param {unknown} value `null` removes the key.
 * @returns {boolean} Whether it is stored. If not, the reader has been warned.
 */
export function write(key, value) {
  unsaved.set(key, value === null ? null : JSON.stringify(value));
  flush();
  return isStored(key);
}

/** Whether what was last written under `key` will outlast the page. @param {string} key */
export const isStored = (key) => !unsaved.has(key);

function flush() {
  for (const [key, text] of unsaved) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {}
  }
  if (unsaved.size) {
    const message = _(
      "This browser's storage is full or blocked. Changes last until you close the page.",
    );
    warn("storage", message, { label: _("Try again"), run: flush });
  } else withdraw("storage");
  announce("stored");
}

/** @param {string} start @returns {string[]} The keys that begin with `start`. */
export function keys(start) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
    }
  } catch {}
  return [...found].filter((key) => key.startsWith(start) && unsaved.get(key) !== null).sort();
}

window.addEventListener("storage", (event) => {
  // A key that ends in # only counts the turns that tabs take.
  if (event.key?.endsWith("#")) return;
  if (event.key === null || event.key.startsWith(PREFIX)) announce("stored");
});
