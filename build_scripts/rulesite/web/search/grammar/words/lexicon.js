// Finds a game's names in a question: whole or in part, with their words in any order.

import { isAny } from "../../language-words.js";
import { hasDigit } from "../../words.js";
import { NAME_COST } from "../costs.js";
import { isAt } from "../stretches.js";
import { mentionsOf } from "./mentions.js";
import { MOST_JOINED, namesOf } from "./names.js";
import { withoutOutranked } from "./outranking.js";
import { Spellings } from "./spellings.js";

/** @typedef {import("./names.js").Name} Name */
/** @typedef {import("./mentions.js").Match} Match */

export class Lexicon {
  /** @type {Map<string, Name[]>} */
  #names = new Map();
  #spellings;

  /** @param {QuestionForm[]} forms One game's. */
  constructor(forms) {
    for (const name of forms.flatMap((form) => [...namesOf(form)])) {
      for (const word of new Set(name.words)) {
        if (!this.#names.has(word)) this.#names.set(word, []);
        this.#names.get(word)?.push(name);
      }
    }
    this.#spellings = new Spellings(this.#names.keys());
  }

  /** Whether any name has a word. @param {string} typed */
  hasWord(typed) {
    return this.#spellings.plainly(typed).length > 0;
  }

  /** Whether a word is a row's whole name, or is in any other name. @param {string} typed */
  isTerm(typed) {
    const isOwn = (/** @type {Name} */ { sense, words }) =>
      words.length === 1 || !(sense.option || sense.someone);
    return this.#spellings
      .plainly(typed)
      .some(({ word, isAlike }) => !isAlike && this.#names.get(word)?.some(isOwn));
  }

  /** @param {Token[]} tokens @param {(word: string) => boolean} isReal @returns {Mention[]} */
  mentionsIn(tokens, isReal) {
    /** @type {Map<Name, Match[]>} */
    const found = new Map();
    for (const match of this.#matches(tokens, isReal)) {
      for (const name of this.#names.get(match.word) ?? []) {
        if (name.isInitials && match.cost) continue;
        const { kind, slot } = name.sense;
        const isRanked = slot?.spans && isAt(tokens, match.first - 1, "highest", "lowest");
        const isAsked =
          kind === "wanted" || kind === "call" || isRanked || isAny(match.word, "relations");
        if (match.isAlike && !isAsked) continue;
        // Half of `chainmail` is found as a part of `Chain Mail`.
        if (name.cost && match.isGuess && match.word.length > tokens[match.first].word.length + 1)
          continue;
        found.set(name, [...(found.get(name) ?? []), match]);
      }
    }
    const all = [...found].flatMap(([name, matches]) => mentionsOf(name, matches, tokens));
    return withoutOutranked(all, tokens);
  }

  /** @param {Token[]} tokens @param {(word: string) => boolean} isReal @returns {Match[]} */
  #matches(tokens, isReal) {
    return tokens.flatMap(({ word }, first) => {
      const alone = [...this.#spellings.plainly(word), ...this.#spellings.guessed(word, isReal)];
      const matches = alone.map((spelling) => ({ ...spelling, first, last: first }));
      for (let last = first + 1; last < Math.min(first + MOST_JOINED, tokens.length); last++) {
        const joined = tokens.slice(first, last + 1).map((token) => token.word);
        if (joined.every(hasDigit) || joined.some((part) => /^\D$/.test(part))) continue;
        for (const spelling of this.#spellings.plainly(joined.join(""))) {
          matches.push({ ...spelling, cost: spelling.cost + NAME_COST.joined, first, last });
        }
      }
      return matches;
    });
  }
}
