// Ranks rows, calculators and prose for a query.

import { Finder, IN_NAME, WHOLE } from "./finder.js";
import { isAny } from "./language-words.js";
import { joined, wordsOf } from "./words.js";

const GAME_BEING_READ = 40;
const KIND = { calculator: 0.8, table: 0.6, row: 0.4, prose: 0 };

const digitsOf = (/** @type {string} */ text) => text.replace(/\D/g, "");

/** The query's words without its filler, unless that is all there is. @param {string} query */
export function tellingWords(query) {
  const words = wordsOf(query);
  const telling = words.filter((word) => !isAny(word, "filler", "against"));
  return telling.length ? telling : words;
}

/** @param {{entry: Entry, group: Group}} item @returns {import("./finder.js").Findable} */
function findable({ entry, group }) {
  const facts = [...(entry.figures ?? []), ...(entry.details ?? [])];
  const texts = facts.flatMap((fact) => fact.slice(0, 2));
  return {
    names: [entry.name, ...(entry.aliases ?? [])],
    texts: [...texts, ...(entry.words ?? []), entry.text ?? "", entry.also ?? "", group.where],
  };
}

export class SearchEngine {
  #items;
  #prose;
  #tieBreak;
  /** @type {Finder | undefined} */
  #finder;
  /** @type {Map<string, number> | undefined} */
  #byUrl;

  /** @param {Group[]} groups @param {import("./finder.js").Prose} [prose] */
  constructor(groups, prose) {
    this.#items = groups.flatMap((group) => group.entries.map((entry) => ({ entry, group })));
    this.#prose = prose;
    this.#tieBreak = Float32Array.from(
      this.#items,
      ({ entry, group }) => KIND[group.kind] + 0.1 / entry.name.length,
    );
  }

  /** Made when it is first needed, since most visits never search. */
  get finder() {
    this.#finder ??= new Finder(this.#items.map(findable), this.#prose);
    return this.#finder;
  }

  /** @param {string} url @returns {Hit | undefined} */
  hitAt(url) {
    this.#byUrl ??= new Map(
      this.#items.map(({ entry, group }, id) => [group.url + entry.link, id]),
    );
    const id = this.#byUrl.get(url);
    return id === undefined ? undefined : { id, ...this.#items[id] };
  }

  /**
   * `sacred flame save` is about that spell, though only a priest's text has all three words. A row
   * of one word may be named by chance, so it gives way to whatever has them all in the game being read.
   * @param {Float32Array} sums @param {string} query @param {string[]} telling @param {boolean} isComplete
   */
  #addNamed(sums, query, telling, isComplete) {
    for (const [id, length] of this.finder.namedAmong(wordsOf(query))) {
      const { entry, group } = this.#items[id];
      const isMeant = length > 1 || !(isComplete || isAny(joined(entry.name), "filler"));
      if (isMeant && group.kind === "row")
        sums[id] = Math.max(sums[id], (IN_NAME.exact * length) / telling.length);
    }
  }

  /** @param {string} query @param {string} game The game being read. @param {number} limit @returns {Hit[]} */
  search(query, game, limit) {
    const typed = query.trim().toLowerCase();
    if (!typed) return [];
    // Only its sign tells `pi+` from `pi`.
    const isSigned = /[-+]/.test(typed);
    let { whole, sums, isComplete } = this.finder.score(query, limit);
    const telling = whole.some(Boolean) ? undefined : tellingWords(query);
    const isTrimmed = telling !== undefined && telling.length < wordsOf(query).length;
    if (isTrimmed) ({ whole, sums, isComplete } = this.finder.score(telling.join(" "), limit));
    const isOwn = (/** @type {number} */ id) => !game || this.#items[id].group.game === game;
    const isFound = isComplete && telling && sums.some((sum, id) => sum && isOwn(id));
    if (telling) this.#addNamed(sums, query, telling, Boolean(isFound));
    /** @type {{id: number, score: number}[]} */
    const best = [];
    for (let id = 0; id < sums.length; id++) {
      if (!whole[id] && !sums[id]) continue;
      const { entry, group } = this.#items[id];
      let score = Math.max(whole[id], sums[id]) + this.#tieBreak[id];
      if (game && group.game === game) score += GAME_BEING_READ;
      if (whole[id] === WHOLE.prefix && entry.name.length === typed.length + 1) score += 1;
      if (whole[id] === WHOLE.exact && entry.name.toLowerCase() === typed) score += 2;
      if (isSigned && entry.aliases?.some((alias) => alias.toLowerCase() === typed)) score += 1;
      if (best.length === limit && score <= best[limit - 1].score) continue;
      const place = best.findIndex((other) => other.score < score);
      best.splice(place < 0 ? best.length : place, 0, { id, score });
      best.length = Math.min(best.length, limit);
    }
    return best.map(({ id }) => {
      const { entry, group } = this.#items[id];
      // `rnak 5` is a row's name, but `axe 5` is a question about one.
      const isNear = whole[id] >= WHOLE.typo && digitsOf(entry.name) === digitsOf(query);
      const isNamed = !isTrimmed && (isNear || whole[id] === WHOLE.exact);
      return {
        id,
        entry,
        group,
        isNamed,
        hasAll: isComplete,
        isBegun: !isTrimmed && whole[id] > WHOLE.typo,
      };
    });
  }
}
