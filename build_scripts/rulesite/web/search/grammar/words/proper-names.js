// The people at the table have names that no rulebook knows: `Ben is at -20`, `Mira's spirit`.

import { folded } from "../../folding.js";
import { isAny, isOfLanguage, wordsFor } from "../../language-words.js";

const CAPITALISED = /(?<=^|([,;:.?!])? +)(\p{Lu}\p{Ll}{2,})(['’]s)?(?= (\p{L}+))/gu;

/**
 * With a word for anyone in place of each such name. It must open its clause and do something
 * there, since the `Kevlar` of `pistol vs Kevlar` may well change the answer.
 * @param {string} query @param {(word: string) => boolean} isKnown Whether the site may mean it.
 */
export const withoutProperNames = (query, isKnown) =>
  query.replace(CAPITALISED, (text, stop, name, owns, next, at) => {
    const lead = folded(query.slice(0, at)).trim().split(" ").at(-1);
    const isSubject =
      (!lead || stop || isAny(lead, "and", "if")) && (owns || isAny(folded(next), "does"));
    const isName = isSubject && !isOfLanguage(folded(name)) && !isKnown(folded(name));
    return isName ? wordsFor("anyone")[0] : text;
  });
