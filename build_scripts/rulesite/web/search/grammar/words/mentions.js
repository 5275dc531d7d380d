// Whether the words that match a name are a mention of it, and how doubtful a one.

import { isAny } from "../../language-words.js";
import { hasDigit, inflectionsOf } from "../../words.js";
import { NAME_COST } from "../costs.js";
import { endsIn, hasAny, hasBreakIn, isAt, isNumberAt } from "../stretches.js";

const MOST_WAYS = 64;

/** @typedef {import("./names.js").Name} Name */
/** @typedef {import("./spellings.js").Spelling & {first: number, last: number}} Match */

const isNumber = (/** @type {string} */ word) => /^[-+]?\d[-+\d.,/]*$/.test(word);

/** The bits from one token to another. @param {number} first @param {number} last */
const maskOf = (first, last) => (2 << last) - (1 << first);

/** @param {Name} name @param {Match[]} matches @param {Token[]} tokens */
export const mentionsOf = (name, matches, tokens) =>
  waysToMatch(name, matches).flatMap((way) => mention(name, way, tokens) ?? []);

/** Each way to give some of a name's words a token each. @param {Name} name @param {Match[]} matches */
function waysToMatch(name, matches) {
  /** @type {Match[][]} */
  let ways = [[]];
  for (const word of name.words) {
    const own = matches.filter((match) => match.word === word);
    ways = ways.slice(0, MOST_WAYS).flatMap((way) => {
      const free = own.filter((m) => way.every((w) => m.last < w.first || m.first > w.last));
      return [...free.map((match) => [...way, match]), way];
    });
  }
  return ways.filter((way) => way.length);
}

/** Whether a column holds neither figures nor yes and no. @param {Sense} sense */
const isOfWords = ({ form, wanted }) =>
  wanted?.texts?.every((text) => !hasDigit(text)) &&
  !form.slots.some(({ name, type }) => name === wanted.name && type === "yes-no");

/** Whether some of a name's words can stand for it. @param {Name} name @param {Match[]} way @param {Token[]} tokens */
function isEnoughOf({ sense, words, aside, keepsNumber }, way, tokens) {
  const head = words.at(-1);
  // Nor does `rolled 7` name the table `Reaction roll`.
  const isRolled = sense.kind === "call" && isAny(head, "roll");
  const isWeak = (/** @type {Match} */ { word, first, isAlike }) =>
    !isAlike &&
    (isNumber(word) ||
      aside?.includes(word) ||
      isAt(tokens, first, "filler", "against", "no", "listing", "both") ||
      word === ">=" ||
      // `2 hits` are neither hit points nor hit dice.
      (isAt(tokens, first, "acts", "roll") &&
        (isAny(head, "filler") || ((sense.wanted || isRolled) && sense.form.kind === "table"))));
  // A name's own number is never left out.
  const lacksNumber =
    keepsNumber && words.some((w) => isNumber(w) && !way.some((m) => m.word === w));
  // `10 poles` are no `10-foot pole`.
  const isCounted =
    sense.option &&
    way.some(
      ({ first, word }) =>
        isNumberAt(tokens, first - 1) &&
        way.some((m) => m.first === first - 1) &&
        inflectionsOf(word).includes(tokens[first].word) &&
        tokens[first].word.length > word.length,
    );
  // Nor is `damage` the `Damage type`, or the `Damage immunities`.
  const lacksHead =
    sense.wanted && way.at(-1)?.word !== head && (isAny(head, "heads") || isOfWords(sense));
  const lacksDegree =
    sense.wanted?.isChance &&
    words.some((w) => isAny(w, "degrees") && !way.some((m) => m.word === w));
  // Nor is `per day` the `Miles per day`.
  const rate = words.findIndex((word) => isAny(word, "per"));
  const isOnlyRate = sense.wanted && rate > 0 && way.every((m) => words.indexOf(m.word) >= rate);
  return !(isOnlyRate || way.every(isWeak) || lacksNumber || isCounted || lacksHead || lacksDegree);
}

/** @param {Name} name @param {Match[]} way @param {Token[]} tokens @returns {Mention | undefined} */
function mention(name, way, tokens) {
  const { sense, words, written } = name;
  const isPartial = way.length < words.length;
  const isTelling = way.length > 1 || way[0].word === words[0];
  if (isPartial && !isEnoughOf(name, way, tokens)) return;
  if (sense.wanted && !isTelling && words.length > 2) return;

  const first = Math.min(...way.map((match) => match.first));
  const last = Math.max(...way.map((match) => match.last));
  // `down 3` is not `down to 3`.
  const end = written?.at(-1);
  const lacksEnd = sense.kind === "label" && isAny(end, "small") && end !== words.at(-1);
  if (lacksEnd && isNumberAt(tokens, last + 1) && !tokens[last + 1].isSigned) return;

  // Nor is `4 damage disables` the same as `disabled by 4`.
  if (lacksEnd && isAny(end, "by") && !hasAny(tokens, "by")) return;

  let mask = way.reduce((bits, match) => bits | maskOf(match.first, match.last), 0);
  let [isScattered, gaps] = [false, 0];
  for (let at = first + 1; at < last; at++) {
    const { word, isFiller } = tokens[at];
    // The `or` of `burst or autofire` is no filler elsewhere.
    if (isAny(word, "small") && !isAny(word, "filler") && written?.includes(word)) mask |= 1 << at;
    if (isAny(word, "plus") && sense.slot?.label.includes(" + ")) mask |= 1 << at;
    isScattered ||= !(mask & (1 << at)) && !isFiller;
    gaps += Number(!(mask & (1 << at)) && isFiller && !written?.includes(word));
  }
  // A name's number stands beside one of its words: `rank 5`, and never `rank … 5`.
  const hasNeighbour = (/** @type {Match} */ match) => mask & ((0b101 << match.first) >> 1);
  if (way.length > 1 && way.some((match) => isNumber(match.word) && !hasNeighbour(match))) return;

  if (isScattered && sense.wanted && way.some((match) => isNumber(match.word))) return;

  // `attacks rank 2` is no `Attacking rank`.
  const isVerb = isAt(tokens, first, "acts") && endsIn(tokens[first], "plurals") && way[0].cost;
  if (isVerb && sense.kind === "label" && last === first + 1) return;

  // The `marked` of `2 boxes, how many marked` is asked for.
  if (sense.kind === "label" && hasAny(tokens.slice(first + 1, last), "asks")) return;

  const isReordered = way.some((match, at) => at && match.first < way[at - 1].first);
  // Nor is `a drive` the `Drive A`.
  if (isReordered && way.some(({ word }) => isAny(word, "articles"))) return;
  // In `3 sixes armor got 1` the armor begins a clause of its own.
  if (isReordered && sense.kind === "label" && isAt(tokens, last + 1, "got", "roll")) return;
  const isBroken = sense.kind === "label" && hasBreakIn(tokens, { first, last });
  const cost =
    way.reduce((sum, match) => sum + match.cost, name.cost) +
    (isPartial ? NAME_COST.partial + gaps * NAME_COST.gap : 0) +
    (isBroken ? NAME_COST.acrossBreak : 0) +
    (isScattered ? NAME_COST.scattered : isReordered ? NAME_COST.reordered : 0);
  return {
    sense,
    word: way[0].word,
    mask,
    first,
    last,
    cost,
    isPartial,
    isTelling,
    isAlike: way.some((match) => match.isAlike),
    isGuess: way.some((match) => match.isGuess),
    isShort: way.every((match) => match.isShort) || Boolean(name.isInitials),
    isScattered,
  };
}
