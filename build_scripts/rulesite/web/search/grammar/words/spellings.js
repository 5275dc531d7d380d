// Which of a game's words a typed word may be: itself, another ending, a part, or a slip.

import SearchableMap from "minisearch/SearchableMap";
import { isAny, wordsFor } from "../../language-words.js";
import { hasDigit, inflectionsOf, nearMisses } from "../../words.js";
import { SPELLING_COST } from "../costs.js";

const SHORTEST_GUESS = 4;
const SHORTEST_ROOT = 5;
const LONGEST_SUFFIX = 3;

/** @typedef {{word: string, cost: number, isGuess?: boolean, isShort?: boolean, isAlike?: boolean}} Spelling */

/** The word, and what it may be without its ending: `healing`, `heal`. @param {string} word */
function stemsOf(word) {
  const cut = wordsFor("endings").flatMap((ending) =>
    word.endsWith(ending) && word.length > ending.length + 2 ? word.slice(0, -ending.length) : [],
  );
  const singulars = inflectionsOf(word).filter((form) => form.length <= word.length);
  const variants = wordsFor("variants").flatMap((pair) => {
    const [ending, other] = pair.split(" ");
    return word.endsWith(ending) && word.length > ending.length + 2
      ? word.slice(0, -ending.length) + other
      : [];
  });
  return [
    word,
    ...singulars,
    ...variants,
    ...cut.flatMap((s) => [s, `${s}e`, s.replace(/(.)\1$/, "$1")]),
  ];
}

/** Whether `dmg` is `damage` with letters left out. @param {string} short @param {string} word */
function abbreviates(short, word) {
  let at = 0;
  for (const letter of word) if (letter === short[at]) at++;
  // An `inn` is no `intelligence`.
  const [doubled = ""] = /(.)\1/.exec(short) ?? [];
  return at === short.length && word.length > short.length && word.includes(doubled);
}

/** @param {import("../../language-words.js").WordClass} name */
const groupsOf = (name) => wordsFor(name).map((group) => group.replaceAll("_", "").split(" "));

export class Spellings {
  /** @type {SearchableMap<string>} */
  #words = new SearchableMap();
  /** @type {Map<string, string[]>} */
  #byStem = new Map();
  #alike = groupsOf("alike");
  // The 6 of `1 six` may be a word of `Your sixes`.
  #same = [...groupsOf("same"), ...groupsOf("numbers").map((words, at) => [String(at), ...words])];

  /** @param {Iterable<string>} words */
  constructor(words) {
    for (const word of words) {
      this.#words.set(word, word);
      for (const stem of new Set(stemsOf(word))) {
        this.#byStem.set(stem, [...(this.#byStem.get(stem) ?? []), word]);
      }
    }
  }

  /** Without guessing. @param {string} typed @returns {Spelling[]} */
  plainly(typed) {
    // `pas` is no plural of the coin `pa`.
    const stems = isAny(typed, "no") ? [typed] : stemsOf(typed);
    const plurals = inflectionsOf(typed);
    const same = new Set(stems.flatMap((stem) => this.#byStem.get(stem) ?? []));
    const fellows = (/** @type {string[][]} */ groups) =>
      groups
        .filter((group) => stems.some((stem) => group.includes(stem)))
        .flatMap((group) => group.flatMap((word) => this.#byStem.get(word) ?? []))
        .filter((word) => !same.has(word));
    return [
      ...[...same].map((word) => ({
        word,
        cost:
          word === typed ? 0 : plurals.includes(word) ? SPELLING_COST.plural : SPELLING_COST.ending,
      })),
      ...fellows(this.#same).map((word) => ({ word, cost: SPELLING_COST.same })),
      ...fellows(this.#alike).map((word) => ({ word, cost: SPELLING_COST.alike, isAlike: true })),
    ];
  }

  /** @param {string} typed @param {(word: string) => boolean} isReal @returns {Spelling[]} */
  guessed(typed, isReal) {
    if (typed.length < 3 || hasDigit(typed) || isAny(typed, "filler", "anyone", "acts")) return [];
    const isShort = typed.length < SHORTEST_GUESS;
    const starts = stemsOf(typed).filter((stem) => stem === typed || stem.length > SHORTEST_GUESS);
    // A `rope` is no half-typed `roper`, where there are ropes.
    const forms = [typed, typed + wordsFor("plurals")[0]];
    if (forms.some((form) => this.#words.has(form)) && !isShort) return [];
    const longer = [...new Set(starts.flatMap((stem) => [...this.#words.atPrefix(stem).values()]))];
    /** @type {Spelling[]} */
    const found = longer.map((word) => ({
      word,
      cost: SPELLING_COST.guess,
      isGuess: true,
      isShort,
    }));
    // `str` is spoken for, and is no `Starport`.
    const isKnown = this.#same.some((group) => group.includes(typed));
    if (!isKnown && ![...typed.slice(1)].some((letter) => isAny(letter, "vowels"))) {
      const full = [...this.#words.atPrefix(typed[0]).values()].filter((w) =>
        abbreviates(typed, w),
      );
      found.push(
        ...full.map((word) => ({ word, cost: SPELLING_COST.abbreviation, isShort: true })),
      );
    }
    if (isShort || this.#byStem.has(typed)) return found;
    if (typed.length > SHORTEST_ROOT) {
      // `immune` asks for `Immunities`.
      const root = typed.slice(0, Math.max(SHORTEST_ROOT, typed.length - LONGEST_SUFFIX));
      const kin = [...this.#words.atPrefix(root).values()];
      found.push(...kin.map((word) => ({ word, cost: SPELLING_COST.derived, isAlike: true })));
    }
    if (isReal(typed)) return found;
    // One letter turns a short word into another, as `life` into `lift`. A swap seldom does.
    const letters = (/** @type {string} */ word) => [...word].sort().join("");
    const isSlip = (/** @type {string} */ word) =>
      word[0] === typed[0] &&
      (typed.length > SHORTEST_GUESS ||
        word.length > SHORTEST_GUESS ||
        letters(word) === letters(typed));
    const singulars = inflectionsOf(typed).filter(
      (form) => typed.startsWith(form) && form.length > SHORTEST_GUESS,
    );
    const slips = [typed, ...singulars]
      .flatMap((form) => nearMisses(this.#words, form))
      .filter(isSlip);
    return [...found, ...slips.map((word) => ({ word, cost: SPELLING_COST.guess, isGuess: true }))];
  }
}
