// Ranks rows, calculators and prose for a query.
//
// MiniSearch's radix tree finds prefixes and typos. Scores are ours, in typed arrays: a rules
// reference wants whole names first, and has no use for term frequencies.

import SearchableMap from "minisearch/SearchableMap";
import { forms, joined, nearMisses, wordsOf } from "./words.js";

const LONGEST_QUERY_WORDS = 12;
// For the whole query against a whole name. An alias scores ALIAS_LESS below its name.
const WHOLE = { exact: 1000, plural: 800, prefix: 500, typo: 400, doubtfulTypo: 65, twoTypos: 62 };
const ALIAS_LESS = 60;
// For one word of the query.
const IN_NAME = { exact: 10, plural: 9, prefix: 6, typo: 4 };
const IN_TEXT = { exact: 3, plural: 2.5, prefix: 1.5, typo: 1 };
const GAME_BEING_READ = 40;
const KIND = { calculator: 0.8, table: 0.6, row: 0.4, prose: 0 };

/** @typedef {SearchableMap<number[]>} Postings */

/** @param {Map<string, number[]>} map @param {string} key @param {number} id */
function post(map, key, id) {
  const ids = map.get(key);
  if (!ids) map.set(key, [id]);
  else if (ids.at(-1) !== id) ids.push(id);
}

const digitsOf = (/** @type {string} */ text) => text.replace(/\D/g, "");

/** @param {Map<string, number[]>} map @returns {Postings} */
const searchable = (map) => SearchableMap.from(map);

export class SearchEngine {
  /** @type {{entry: Entry, group: Group}[]} */
  #items;

  /** @param {Group[]} groups */
  constructor(groups) {
    this.#items = groups.flatMap((group) => group.entries.map((entry) => ({ entry, group })));
    const [names, aliases, nameWords, textWords] = [new Map(), new Map(), new Map(), new Map()];
    // Long tables repeat the same few values.
    const known = /** @type {Map<string, string[]>} */ (new Map());
    this.#items.forEach(({ entry, group }, id) => {
      [entry.name, ...(entry.aliases ?? [])].forEach((name, at) => {
        const words = wordsOf(name);
        post(at ? aliases : names, words.join("") || name, id);
        for (const word of words) post(nameWords, word, id);
      });
      const facts = [...(entry.figures ?? []), ...(entry.details ?? [])];
      const texts = facts.flatMap((fact) => fact.slice(0, 2));
      for (const text of [...texts, entry.text ?? "", entry.also ?? "", group.where]) {
        if (!known.has(text)) known.set(text, wordsOf(text));
        for (const word of known.get(text) ?? []) post(textWords, word, id);
      }
    });
    this.names = searchable(names);
    this.aliases = searchable(aliases);
    this.nameWords = searchable(nameWords);
    this.textWords = searchable(textWords);
    this.tieBreak = Float32Array.from(
      this.#items,
      ({ entry, group }) => KIND[group.kind] + 0.1 / entry.name.length,
    );
  }

  /** @param {string} query @param {string} game The game being read. @param {number} limit @returns {Hit[]} */
  search(query, game, limit) {
    const words = wordsOf(query).slice(0, LONGEST_QUERY_WORDS);
    const typed = query.trim().toLowerCase();
    const whole = this.#wholeScores(joined(query) || typed, words, limit);
    const sums = new Float32Array(this.#items.length);
    const matches = new Uint8Array(this.#items.length);
    let most = 0;
    const numbers = words.filter((word) => word === digitsOf(word));
    const others = words.filter((word) => !numbers.includes(word));
    for (const word of fills(whole, WHOLE.typo - ALIAS_LESS, limit)
      ? []
      : [...others, ...numbers]) {
      const scores = this.#wordScores(word);
      // `shotgun 3` is not about every row with a 3 in it.
      const needsCompany = others.length > 0 && numbers.includes(word);
      for (let id = 0; id < scores.length; id++) {
        if (!scores[id] || (needsCompany && !matches[id])) continue;
        sums[id] += scores[id] / words.length;
        most = Math.max(most, ++matches[id]);
      }
    }
    /** @type {{id: number, score: number}[]} */
    const best = [];
    for (let id = 0; id < sums.length; id++) {
      // Entries with every word come alone. Failing any, those with the most will do.
      if (!whole[id] && (!most || matches[id] < most)) continue;
      const { entry, group } = this.#items[id];
      let score = (whole[id] || sums[id]) + this.tieBreak[id];
      if (game && group.game === game) score += GAME_BEING_READ;
      if (whole[id] === WHOLE.prefix && entry.name.length === typed.length + 1) score += 1;
      if (whole[id] === WHOLE.exact && entry.name.toLowerCase() === typed) score += 2;
      if (best.length === limit && score <= best[limit - 1].score) continue;
      const place = best.findIndex((other) => other.score < score);
      best.splice(place < 0 ? best.length : place, 0, { id, score });
      best.length = Math.min(best.length, limit);
    }
    return best.map(({ id }) => {
      const { entry, group } = this.#items[id];
      // `rnak 5` is a row's name, but `axe 5` is a question about one.
      const isNear = whole[id] >= WHOLE.typo && digitsOf(entry.name) === digitsOf(query);
      return { entry, group, isNamed: isNear || whole[id] === WHOLE.exact };
    });
  }

  /** @param {string} name @param {string[]} words @param {number} limit */
  #wholeScores(name, words, limit) {
    const scores = new Float32Array(this.#items.length);
    if (!name) return scores;
    const others = forms(name);
    const maps = /** @type {const} */ ([
      [this.names, 0],
      [this.aliases, ALIAS_LESS],
    ]);
    for (const [map, less] of maps) {
      raise(scores, [map.get(name)], WHOLE.exact - less);
      raise(
        scores,
        others.map((form) => map.get(form)),
        WHOLE.plural - less,
      );
      raise(scores, map.atPrefix(name).values(), WHOLE.prefix - less);
    }
    if (name.length < 2 || fills(scores, WHOLE.prefix, limit)) return scores;
    // A real word is more likely meant than mistyped.
    const isDoubtful = name.length < 4 || (words.length === 1 && this.nameWords.has(name));
    for (const [map, less] of maps) {
      raise(scores, nearMisses(map, name), (isDoubtful ? WHOLE.doubtfulTypo : WHOLE.typo) - less);
    }
    if (name.length > 6 && !words.every((word) => this.#knows(word)) && !scores.some(Boolean)) {
      raise(scores, nearMisses(this.names, name, 2), WHOLE.twoTypos);
    }
    return scores;
  }

  /** @param {string} word */
  #knows(word) {
    return this.nameWords.has(word) || this.textWords.has(word);
  }

  /** @param {string} word */
  #wordScores(word) {
    const scores = new Float32Array(this.#items.length);
    const others = forms(word);
    const mayBeTypo = word.length > 3 && !this.#knows(word);
    for (const [map, worth] of /** @type {const} */ ([
      [this.nameWords, IN_NAME],
      [this.textWords, IN_TEXT],
    ])) {
      raise(scores, [map.get(word)], worth.exact);
      raise(
        scores,
        others.map((form) => map.get(form)),
        worth.plural,
      );
      raise(scores, map.atPrefix(word).values(), worth.prefix);
      if (mayBeTypo) raise(scores, nearMisses(map, word), worth.typo);
    }
    return scores;
  }
}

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
