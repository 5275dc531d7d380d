// Matches typed words with names and text. Search ranks by it, and a table's filter filters by it.
//
// MiniSearch's radix tree finds prefixes and typos. Scores are ours, in typed arrays: a rules
// reference wants whole names first, and has no use for term frequencies.

import SearchableMap from "minisearch/SearchableMap";
import { inflectionsOf, joined, nearMisses, wordsOf } from "./words.js";

const LONGEST_QUERY_WORDS = 12;
const LONGEST_NAME_WORDS = 5;
// For the whole query against a whole name. An alias scores ALIAS_LESS below its name.
export const WHOLE = { exact: 1000, plural: 800, prefix: 500, typo: 400, unsure: 65, twoTypos: 62 };
const ALIAS_LESS = 60;
// A name that is one slip from a real word comes after all that has the word.
const REAL_WORD_TYPO = 0.01;
// For one word of the query.
export const IN_NAME = { exact: 10, plural: 9, prefix: 6, typo: 4 };
const IN_CELL = { exact: 3, plural: 2.5, prefix: 1.5, typo: 1 };
const IN_PROSE = { exact: 2, plural: 1.8, prefix: 1.2, typo: 0.8 };

/** @typedef {SearchableMap<number[]>} Postings Each word, and the items that have it. */
/** @typedef {{names: string[], texts: string[]}} Findable Its name comes before its aliases. */
/** @typedef {(word: string) => Postings | undefined} Prose Words that are kept elsewhere. */

export class Finder {
  #size;
  #names;
  #aliases;
  #nameWords;
  #textWords;
  #prose;

  /** @param {Findable[]} items @param {Prose} [prose] */
  constructor(items, prose = () => undefined) {
    const [names, aliases, nameWords, textWords] = [new Map(), new Map(), new Map(), new Map()];
    // Long tables repeat the same few values.
    const known = /** @type {Map<string, string[]>} */ (new Map());
    items.forEach((item, id) => {
      item.names.forEach((name, at) => {
        post(at ? aliases : names, joined(name) || name, id);
        for (const word of wordsOf(name)) post(nameWords, word, id);
      });
      for (const text of item.texts) {
        if (!known.has(text)) known.set(text, wordsOf(text));
        for (const word of known.get(text) ?? []) post(textWords, word, id);
      }
    });
    this.#size = items.length;
    this.#names = searchable(names);
    this.#aliases = searchable(aliases);
    this.#nameWords = searchable(nameWords);
    this.#textWords = searchable(textWords);
    this.#prose = prose;
  }

  /** The positions of the items that match every word, in their own order. @param {string} query */
  filter(query) {
    const all = Array.from({ length: this.#size }, (_, id) => id);
    if (!query.trim()) return all;
    const { whole, sums, isComplete } = this.score(query, Infinity);
    const found = all.filter((id) => whole[id] > WHOLE.typo || (isComplete && sums[id]));
    return found.length ? found : all.filter((id) => whole[id]);
  }

  /**
   * `whole` scores the query against each item's names. `sums` scores its words, for the items
   * that have the most of them; `isComplete` if that is all of them.
   * @param {string} query @param {number} limit No more than so many items will be used.
   */
  score(query, limit) {
    const words = wordsOf(query).slice(0, LONGEST_QUERY_WORDS);
    const whole = this.#wholeScores(joined(query) || query.trim(), words, limit);
    const sums = new Float32Array(this.#size);
    if (fills(whole, WHOLE.typo - ALIAS_LESS, limit)) return { whole, sums, isComplete: true };
    const matches = new Uint8Array(this.#size);
    let most = 0;
    const numbers = words.filter((word) => /^\d+$/.test(word));
    const others = words.filter((word) => !numbers.includes(word));
    for (const word of [...others, ...numbers]) {
      const scores = this.#wordScores(word);
      // `shotgun 3` is not about every row with a 3 in it.
      const needsCompany = others.length > 0 && numbers.includes(word);
      for (let id = 0; id < scores.length; id++) {
        if (!scores[id] || (needsCompany && !matches[id])) continue;
        sums[id] += scores[id] / words.length;
        most = Math.max(most, ++matches[id]);
      }
    }
    for (let id = 0; id < sums.length; id++) if (matches[id] < most) sums[id] = 0;
    return { whole, sums, isComplete: most === words.length };
  }

  /**
   * The items whose whole name stands among some words, with how many of them it takes.
   * @param {string[]} words
   */
  namedAmong(words) {
    /** @type {Map<number, number>} */
    const lengths = new Map();
    for (let length = 1; length <= LONGEST_NAME_WORDS; length++) {
      for (let at = 0; at + length <= words.length; at++) {
        const name = words.slice(at, at + length).join("");
        for (const id of this.#names.get(name) ?? []) lengths.set(id, length);
      }
    }
    return lengths;
  }

  /** Whether the word stands anywhere, as it is or as its plural. @param {string} word */
  knows(word) {
    const maps = [this.#nameWords, this.#textWords, this.#prose(word)];
    return [word, ...inflectionsOf(word)].some((form) => maps.some((map) => map?.has(form)));
  }

  /** @param {string} name @param {string[]} words @param {number} limit */
  #wholeScores(name, words, limit) {
    const scores = new Float32Array(this.#size);
    if (!name) return scores;
    const maps = /** @type {const} */ ([
      [this.#names, 0],
      [this.#aliases, ALIAS_LESS],
    ]);
    for (const [map, less] of maps) {
      raise(scores, [map.get(name)], WHOLE.exact - less);
      raise(scores, pluralsIn(map, name), WHOLE.plural - less);
      raise(scores, map.atPrefix(name).values(), WHOLE.prefix - less);
    }
    if (name.length < 2 || fills(scores, WHOLE.prefix, limit)) return scores;
    const isReal = name.length > 3 && words.length === 1 && this.knows(name);
    for (const [map, less] of maps) {
      const typo = (name.length < 4 ? WHOLE.unsure : WHOLE.typo) - less;
      raise(scores, nearMisses(map, name), isReal ? REAL_WORD_TYPO : typo);
    }
    if (name.length > 6 && !words.every((word) => this.knows(word)) && !scores.some(Boolean)) {
      raise(scores, nearMisses(this.#names, name, 2), WHOLE.twoTypos);
    }
    return scores;
  }

  /** @param {string} word */
  #wordScores(word) {
    const scores = new Float32Array(this.#size);
    const mayBeTypo = word.length > 3 && !this.knows(word);
    for (const [map, worth] of /** @type {const} */ ([
      [this.#nameWords, IN_NAME],
      [this.#textWords, IN_CELL],
      [this.#prose(word), IN_PROSE],
    ])) {
      if (!map) continue;
      raise(scores, [map.get(word)], worth.exact);
      raise(scores, pluralsIn(map, word), worth.plural);
      raise(scores, map.atPrefix(word).values(), worth.prefix);
    }
    // A word that is still being typed is no typo.
    if (!mayBeTypo || scores.some(Boolean)) return scores;
    raise(scores, nearMisses(this.#nameWords, word), IN_NAME.typo);
    raise(scores, nearMisses(this.#textWords, word), IN_CELL.typo);
    const prose = this.#prose(word);
    if (prose) raise(scores, nearMisses(prose, word), IN_PROSE.typo);
    return scores;
  }
}

/** @param {Map<string, number[]>} map @param {string} key @param {number} id */
function post(map, key, id) {
  const ids = map.get(key);
  if (!ids) map.set(key, [id]);
  else if (ids.at(-1) !== id) ids.push(id);
}

/** @param {Map<string, number[]>} map @returns {Postings} */
const searchable = (map) => SearchableMap.from(map);

/** @param {Postings} map @param {string} word */
const pluralsIn = (map, word) => inflectionsOf(word).map((form) => map.get(form));

/** @param {Float32Array} scores @param {Iterable<number[] | undefined>} lists @param {number} score */
function raise(scores, lists, score) {
  for (const ids of lists) {
    for (const id of ids ?? []) if (scores[id] < score) scores[id] = score;
  }
}

/**
 * Whether the list is already full of hits that no weaker kind of match could pass.
 * @param {Float32Array} scores @param {number} least @param {number} limit
 */
function fills(scores, least, limit) {
  let count = 0;
  for (let id = 0; id < scores.length && count < limit; id++) if (scores[id] >= least) count++;
  return count === limit;
}
