// Makes what people type comparable with what authors wrote.

import { folded } from "./folding.js";
import { wordsFor } from "./language-words.js";

// Scripts that put no space between words: Thai, Lao, Myanmar, Khmer, kana and Han.
const UNSPACED = /([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]+)/;

/** @param {string} text @returns {string[]} */
const runsOf = (text) => folded(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * The words of a text. In a script without spaces each pair of letters is one, so that any part of
 * a name can be found. site/search_text.py splits prose in the same way.
 * @param {string} text
 */
export function wordsOf(text) {
  const runs = runsOf(text);
  if (!runs.some((run) => UNSPACED.test(run))) return runs;
  const pairs = (/** @type {string} */ run) => [...run].map((_, at) => run.slice(at, at + 2));
  return runs.flatMap((run) =>
    run.split(UNSPACED).flatMap((part, at) => (at % 2 ? pairs(part) : part || [])),
  );
}

/** A name with nothing between its words, so that `headbutt` is `Head Butt`. @param {string} text */
export const joined = (text) => runsOf(text).join("");

/** @type {string[][] | undefined} */
let plurals;

/** The word and what it may be the singular or plural of. @param {string} word */
export function inflectionsOf(word) {
  plurals ??= wordsFor("plurals").map((pair) => pair.split(" ").reverse());
  const others = plurals.flatMap(([many, one = ""]) => {
    const swapped = (/** @type {string} */ ending, /** @type {string} */ other) =>
      word.endsWith(ending) ? [word.slice(0, word.length - ending.length) + other] : [];
    return [...swapped(many, one), ...(word.endsWith("s") && !one ? [] : swapped(one, many))];
  });
  return word.length > 2 ? [...new Set(others)].filter((other) => other !== word) : [];
}

/**
 * What stands under each key that is one slip of the finger from `word`, or `slips` edits.
 * @template T
 * @param {import("minisearch/SearchableMap").default<T>} map
 * @param {string} word
 * @returns {T[]}
 */
export function nearMisses(map, word, slips = 1) {
  const found = [...map.fuzzyGet(word, slips).values()].map(([value]) => value);
  for (let at = 1; at < word.length; at++) {
    const swapped = map.get(word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1));
    if (swapped !== undefined) found.push(swapped);
  }
  return found;
}

/** @param {string} [text] */
export const hasDigit = (text = "") => /\d/.test(text);
