// Runs of tokens, and what stands beside them.

import { isAny, wordsFor } from "../language-words.js";
import { inflectionsOf, wordsOf } from "../words.js";
import { isExact, USE_COST } from "./costs.js";

const MOST_SKIPPED = 3;

/** @typedef {import("../language-words.js").WordClass} WordClass */

/** @param {Token[]} tokens @param {number} at @param {WordClass[]} names */
export const isAt = (tokens, at, ...names) => isAny(tokens[at]?.word, ...names);

/** @param {Token[]} tokens @param {WordClass[]} names */
export const hasAny = (tokens, ...names) => tokens.some(({ word }) => isAny(word, ...names));

/** @param {Token[]} tokens @param {number} at */
export const isNumberAt = (tokens, at) => tokens[at]?.number !== undefined;

/** @param {Token[]} tokens */
export const countNumbers = (tokens) => tokens.filter(({ number }) => number !== undefined).length;

/** @param {Token[]} tokens @param {Pick<Stretch, "first" | "last">} stretch */
export const hasBreakIn = (tokens, { first, last }) =>
  tokens.slice(first + 1, last + 1).some(({ isAfterBreak }) => isAfterBreak);

/** The slots whose own label is exactly these tokens. @param {Mention[]} mentions @param {number} mask */
export const slotsLabelled = (mentions, mask) =>
  mentions.flatMap((m) =>
    m.mask === mask && m.sense.kind === "label" && isExact(m) ? (m.sense.slot ?? []) : [],
  );

/** @param {Stretch} stretch @param {number} at @param {number} [more] @returns {Stretch} */
export const withToken = ({ mask, first, last, cost }, at, more = 0) => ({
  mask: mask | (1 << at),
  first: Math.min(first, at),
  last: Math.max(last, at),
  cost: cost + more,
});

/** Whether it has all of another's tokens, and more. @param {Stretch} whole @param {Stretch} part */
export const spansMore = (whole, part) =>
  whole.mask !== part.mask && (whole.mask & part.mask) === part.mask;

/** Whether one is a name typed whole, and the other only some of its words. @param {Mention} whole @param {Mention} part */
export const encloses = (whole, part) => isExact(whole) && spansMore(whole, part);

/** Without the rest of a mention or a claim. @param {Stretch} stretch @returns {Stretch} */
export const stretchOf = ({ mask, first, last, cost }) => ({ mask, first, last, cost });

/**
 * The nearest token on one side that is no filler, short of a comma.
 * @param {Token[]} tokens @param {number} from @param {1 | -1} step
 */
export function beside(tokens, from, step) {
  for (let at = from + step; tokens[at] && Math.abs(at - from) <= MOST_SKIPPED + 1; at += step) {
    if (tokens[Math.max(at, at - step)].isAfterBreak) break;
    if (!tokens[at].isFiller) return at;
  }
  return -1;
}

/** Whether a name is what a question asks for: `what strength`, `how many levels`. @param {Token[]} tokens @param {Stretch} name */
const isAskedFor = (tokens, { first }) => isAt(tokens, first - 1, "asks", "many");

/** @param {Token | undefined} token @param {WordClass} name */
export const endsIn = (token, name) =>
  wordsFor(name).some((ending) => token?.word.endsWith(ending));

/** The 3 of `a party of 3`, and of `at 3 thugs` unless the game has a meaning for them. @param {Token[]} tokens @param {number} at */
export function isHeadCount(tokens, at) {
  const isGroup = tokens[at - 1]?.word === wordsFor("of")[0] && isAt(tokens, at - 2, "groups");
  if (isGroup && !tokens[at - 2].isTerm) return true;
  const { text = "", isAfterBreak, isTerm, isFolk } = tokens[at + 1] ?? {};
  const singulars = inflectionsOf(text).filter((form) => form.length < text.length);
  const isSeveral = singulars.some((form) => isFolk || isAny(form, "anyone", "opponent"));
  return !isAfterBreak && (isFolk || !isTerm) && (isSeveral || isAny(text, "people"));
}

/** Whether a name holds the plural of a token's word. @param {Token} token @param {string} name */
export const isSingularOf = ({ word }, name) =>
  inflectionsOf(word).some((many) => many.length > word.length && wordsOf(name).includes(many));

/** Where the word before a noun stands, past its article. @param {Token[]} tokens @param {number} noun */
export const beforeNoun = (tokens, noun) => noun - (isAt(tokens, noun - 1, "articles") ? 2 : 1);

/** Where the noun after a word stands, past its article. @param {Token[]} tokens @param {number} at */
export const nounAfter = (tokens, at) => at + (isAt(tokens, at + 1, "articles") ? 2 : 1);

/** The word before a name, past `the` and the like. @param {Token[]} tokens @param {Stretch} name */
export const wordBefore = (tokens, { first }) =>
  tokens.slice(0, first).findLast(({ word }) => isAny(word, "onto") || !isAny(word, "small"))?.word;

/** Whether a number reads as a name's value: `level 3`, `level of 3` or `3 levels`. @param {Token[]} tokens @param {number} at @param {Stretch} name */
export function isValueOf(tokens, at, name) {
  const { first, last } = name;
  if (at < first) return first === at + 1 && !tokens[first].isAfterBreak;
  // `what level is 3000` asks for the level.
  if (isAskedFor(tokens, name)) return false;
  return at === last + 1 || (at === last + 2 && isAt(tokens, at - 1, "of"));
}

/** The numbers that a label could be for. @param {Token[]} tokens @param {Stretch} label */
export function numbersBeside(tokens, label) {
  const [after, before] = [beside(tokens, label.last, 1), beside(tokens, label.first, -1)];
  const gap = label.first - before;
  // `dodge his 20` and `what strength to lift 50` give the name no number.
  const isParted =
    after > label.last + 1 &&
    (isAskedFor(tokens, label) || hasAny(tokens.slice(label.last + 1, after), "their"));
  // `6 on the dice`, `12 points of fire`
  const isAmount = isAt(tokens, before + 1, "counted") && isAt(tokens, before + 2, "of");
  const isNear = gap < 3 || (gap === 3 && (isAmount || isAt(tokens, before + 1, "onto")));
  // The `to` of `3 to 4` is never the first number's.
  const canFollow = label.first < label.last || !isAt(tokens, label.first, "small");
  return [
    { at: isParted ? -1 : after, cost: 0 },
    {
      at: isNear && canFollow ? before : -1,
      cost: USE_COST.labelAfter + (gap < 3 ? 0 : USE_COST.echo),
    },
  ].flatMap(({ at, cost }) => {
    const number = tokens[at]?.number;
    return number === undefined ? [] : [{ at, number, stretch: withToken(label, at, cost) }];
  });
}
