// Mends typos of the language's own words. spellings.js sees to the game's.

import SearchableMap from "minisearch/SearchableMap";
import { folded } from "../../folding.js";
import { isAny, isOfLanguage, wordsFor } from "../../language-words.js";
import { nearMisses } from "../../words.js";

// One letter turns a shorter word into another, though a letter left out seldom does.
const SHORTEST_CHANGED = 6;
const SHORTEST_CUT = 5;
const MENDED = /** @type {import("../../language-words.js").WordClass[]} */ ([
  ...["chance", "against", "modifier", "opponent", "roll", "with", "asks", "many"],
  ...["average", "highest", "lowest", "<", ">", "best", "worst"],
]);

/** @type {SearchableMap<string> | undefined} */
let mendable;

/** @param {string} typed @param {string} word */
function isSlip(typed, word) {
  const hasVowel = [...typed].some((letter) => isAny(letter, "vowels"));
  const isCut = word.length > typed.length && (typed.length >= SHORTEST_CUT || !hasVowel);
  return word[0] === typed[0] && (typed.length >= SHORTEST_CHANGED || isCut);
}

/** @param {string} query @param {(word: string) => boolean} isReal Whether the site has it. */
export function withTyposMended(query, isReal) {
  return query.replace(/(?<![\p{L}\d'’])\p{L}{3,}(?![\p{L}\d'’])/gu, (text) => {
    const typed = folded(text);
    if (isOfLanguage(typed)) return text;
    mendable ??= SearchableMap.from(MENDED.flatMap(wordsFor).map((word) => [word, word]));
    const meant = nearMisses(mendable, typed).find((word) => isSlip(typed, word));
    return meant && !isReal(typed) ? meant : text;
  });
}
