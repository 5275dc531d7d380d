// Ordinary words, which mean what the language says only where the game has no use for them.

import { isAny, wordsFor } from "../../language-words.js";
import { inflectionsOf } from "../../words.js";
import { beforeNoun, isAt, isNumberAt, nounAfter } from "../stretches.js";

/** @param {Token[]} tokens @param {number} at */
function isFolk(tokens, at) {
  const forms = [tokens[at].word, ...inflectionsOf(tokens[at].word)];
  const isHit = isAt(tokens, beforeNoun(tokens, at), "against", "acts", "onto");
  return forms.some((form) => isAny(form, "folk") || (isAny(form, "monsters") && !isHit));
}

/**
 * The tokens with their filler marked, and with one word for whoever the game does not know.
 * @param {Token[]} tokens
 * @param {import("./lexicon.js").Lexicon} lexicon
 * @returns {Token[]}
 */
export function withPlainWords(tokens, lexicon) {
  const marked = tokens.map((token, at) => {
    const { word } = token;
    if (isFolk(tokens, at) && !lexicon.hasWord(word))
      return { ...token, word: wordsFor("anyone")[0], isFolk: true };
    const pairs = [`${tokens[at - 1]?.word} ${word}`, `${word} ${tokens[at + 1]?.word}`];
    const hasMeaning = token.number === undefined && !isAny(word, "filler") && lexicon.isTerm(word);
    const isFiller =
      isAny(word, "filler") ||
      pairs.some((pair) => isAny(pair, "idioms")) ||
      (isAny(word, "generic") && !hasMeaning);
    return { ...token, isFiller, isTerm: hasMeaning };
  });
  return marked.map((token, at) =>
    isCircumstance(marked, at) ? { ...token, isFiller: false, isCircumstance: true } : token,
  );
}

/** Whether an ordinary word says something where it stands: `with a friend`, `lp after`. @param {Token[]} tokens @param {number} at */
function isCircumstance(tokens, at) {
  const [{ word }, next] = [tokens[at], tokens[at + 1]];
  const pair = `${tokens[at - 1]?.word} ${word}`;
  const isLast = !next || next.isAfterBreak;
  if (isAny(word, "telling") || isAny(pair, "telling")) return true;
  const noun = nounAfter(tokens, at);
  const isPlainUse = isNumberAt(tokens, noun + 1) || isAt(tokens, noun, "acts");
  if (isAny(word, "only")) return isLast || (tokens[noun]?.isTerm && !isPlainUse);
  if (isAny(word, "after")) return isLast || next.isSigned;
  if (!isLast || isAny(pair, "idioms") || isAt(tokens, at, "me", "them", "articles")) return false;
  for (let before = at; before && !tokens[before].isAfterBreak; before--) {
    const isPlain = tokens[before].isFiller || isAt(tokens, before, "anyone");
    if (!isPlain || isAt(tokens, before, "asks")) return false;
    if (isAt(tokens, before - 1, "with", "spends")) return true;
  }
  return false;
}
