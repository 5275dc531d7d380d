// The numbers that a name could be for: by a label, a unit, a comparison or a row.

import { isAny, wordsFor } from "../../language-words.js";
import { inflectionsOf } from "../../words.js";
import { inputOf } from "../calculator/inputs.js";
import { isSure, USE_COST } from "../costs.js";
import { holdsWord, isCalledAny, isUnsigned, isWithin, mirrorOf, poolOf } from "../slots.js";
import {
  isAt,
  isHeadCount,
  isNumberAt,
  isSingularOf,
  numbersBeside,
  slotsLabelled,
  stretchOf,
  withToken,
} from "../stretches.js";
import { numberText } from "../words/tokens.js";
import { boundsOn } from "./bounds.js";

/** Whether an input is the least that will do. @param {QuestionForm} form @param {Slot} slot */
const isThreshold = (form, slot) => form.kind === "calculator" && isCalledAny(slot, "needed");

/** @param {Claim} claim @param {Slot} slot @returns {Claim} */
const mirrored = (claim, slot) => ({
  ...claim,
  slot,
  isMirrored: true,
  cost: claim.cost + (slot.role ? 0 : USE_COST.guessedRole),
});

/** `rolled 1 3 5` @param {Token[]} tokens @param {Mention} label @returns {Generator<Claim>} */
function* listAfter(tokens, label) {
  let stretch = stretchOf(label);
  const numbers = [];
  for (let at = label.last + 1; isNumberAt(tokens, at) || tokens[at]?.isFiller; at++) {
    if (tokens[at].isFiller) continue;
    // `rolling 6 dice`
    if (isAt(tokens, at + 1, "dice")) return;
    stretch = withToken(stretch, at);
    numbers.push(tokens[at].number);
    const given = { text: numbers.join(", ") };
    yield { ...stretch, kind: "gives", slot: label.sense.slot, given };
  }
}

/**
 * A named number, with a word beside it that adds nothing to it.
 * @param {Sentence} sentence @param {Mention} name @param {Claim} claim @returns {Generator<Claim>}
 */
function* widened({ form, tokens, mentions }, name, claim) {
  const { kind, slot } = name.sense;
  if (!slot) return;
  /** @type {(at: number) => Claim} */
  const taking = (at) => ({ ...claim, ...withToken(claim, at, USE_COST.filler) });
  const [before, after] = [claim.first - 1, claim.last + 1];
  const next = tokens[after]?.isAfterBreak ? "" : tokens[after]?.word;
  // `2 boxes left`
  const endsClause = !mentions.some((m) => m.first === after + 1 && m.sense.slot === slot);
  if (kind !== "unit" && isAny(next, "left") && endsClause && !isCalledAny(slot, "gone"))
    yield taking(after);
  // `at least 2 successes`
  yield* [before, after]
    .filter((at) => tokens[at]?.word === ">=" && isThreshold(form, slot))
    .map(taking);
}

/** Whether a name can have the number beside it. @param {Sentence} sentence @param {Mention} name @param {Slot} slot @param {number} at */
function takes({ form, tokens, mentions, spec }, name, slot, at) {
  const follows = at > name.last;
  // `rank 3 thugs` have that rank, but `xp for 3 thugs` counts them.
  if (at > name.last + 1 && isHeadCount(tokens, at)) return false;
  const leaders = at && !tokens[at].isAfterBreak ? slotsLabelled(mentions, 1 << (at - 1)) : [];
  // The dice of `armor 2 dice` are the armor's.
  const isLed = leaders.some((other) => other !== slot && holdsWord(other, name.word));
  // `100 tons of fuel` are no hull's, where the fuel is a result.
  const isOfResult =
    tokens[name.last + 1]?.word === wordsFor("of")[0] &&
    mentions.some((m) => m.first === name.last + 2 && m.sense.wanted) &&
    !holdsWord(slot, tokens[name.last + 2].word);
  if (name.sense.kind === "unit")
    return (!follows || slot.role === "extra") && !isLed && !(spec && isOfResult);
  // `5 3rd` gives no number to a column that is called `5th`.
  if (name.first === name.last && isNumberAt(tokens, name.first)) return false;
  // In `omens 2d6 + 3` it is a part of the dice.
  if (at === name.last + 1 && tokens[at].isSigned && tokens[name.last].isDice) return false;
  // `5 dice` is never what they show.
  const isOfDice = isAt(tokens, at + 1, "dice") && !tokens[at + 1].isAfterBreak;
  if (slot.isRoll && isOfDice && (!follows || poolOf(form))) return false;
  if ((slot.spans && tokens[at].ends) || (tokens[at].isSigned && isUnsigned(slot))) return false;
  // Without their unit, `need 15` is a total and no number of successes.
  const lacksUnit = slot.units && !mentions.some((m) => m.sense.slot === slot && m.sense.size);
  if (lacksUnit && isThreshold(form, slot)) return false;
  // The 2 of `strength 4 plus 2 levels` is no part of the strength.
  const isBeforeName = !tokens[at + 1]?.isAfterBreak && mentions.some((m) => m.first === at + 1);
  if (follows && isBeforeName && /\d [-+] /.test(tokens[at].text) && !isNumberAt(tokens, at + 2))
    return false;
  // The place in `xp for 8th level` is no amount of what stands before it.
  if (tokens[at].isOrdinal && (form.kind === "calculator" || at > name.last + 1)) return false;
  const lead = tokens[at - 1]?.word;
  // `down to 10` and `at 10 lp` say what is left, and not what is gone.
  const isLeft =
    isAny(lead, "to") || (isAny(lead, "onto", "own", "with") && !isAny(name.word, "gone"));
  if (isLeft && slot === form.slots[0] && isCalledAny(slot, "gone")) return false;
  // `in 3 days` are not 3 `Days late`.
  if (!follows && name.isPartial && isAny(lead, "within")) return false;
  // `strength by 2` is a change, and no value.
  if (follows) return !isAny(lead, "by") || holdsWord(slot, lead);
  // In `margin 7 damge` the name that is sure has the number.
  if (leaders.length && !isSure(name)) return false;
  // The 3 of `level 3 xp` names an outcome.
  if (mentions.some(({ mask, sense }) => mask === 1 << at && sense.wanted?.bar)) return false;
  // `3 ranks` counts them, and is no `Current rank`.
  const { word } = tokens[name.last];
  const isPlural = inflectionsOf(name.word).includes(word) && word.length > name.word.length;
  const isOfOne = spec && slot === form.slots[0] && !isCalledAny(slot, "gone");
  return !(isPlural && (name.isPartial || isOfOne));
}

/** `a week`, and `an aspect` for a number of `Aspects`. @param {Sentence} sentence @param {Mention} name @param {Slot} slot @returns {Claim[]} */
function justOne({ form, tokens }, name, slot) {
  const article = tokens.findLastIndex(
    (_, at) => at >= name.first - 1 && at < name.last && isAt(tokens, at, "one"),
  );
  // `a rank 5 attack` is not one rank.
  if (article < 0 || isNumberAt(tokens, name.last + 1)) return [];
  const isCounted = isSingularOf(tokens[name.last], slot.label);
  if (name.sense.kind !== "unit" && !(isCounted && !slot.isRoll && form.kind === "calculator"))
    return [];
  const given = { text: numberText(name.sense.size ?? 1) };
  return [{ ...withToken(name, article, USE_COST.echo * 2), kind: "gives", slot, given }];
}

/** A number's label or unit, with each number that it could be for. @param {Sentence} sentence @param {Mention} mention @returns {Generator<Claim>} */
export function* ofNumberName(sentence, mention) {
  const { form, tokens, mentions, spec } = sentence;
  const { kind, slot, size = 1, option } = mention.sense;
  if (!slot) return;
  // A rare input needs more of its name than `rank`, for `Added rank`.
  const isTold = mentions.some((m) => m.sense.slot === slot && m.isTelling);
  if (!isTold && spec && inputOf(sentence, slot).more) return;
  // `difficulty 5` is never the `Difficulty's total`.
  const labelled = slotsLabelled(mentions, mention.mask);
  const isAnothers = labelled.some((other) => other !== slot);
  if (mention.cost && mention.isTelling && slot.isRoll && isAnothers) return;
  if (mention.isScattered) return;
  const mirror = mirrorOf(form, slot);
  // `2 or more successes`
  const hasLeast = tokens[mention.first - 1]?.word === ">=" && isThreshold(form, slot);
  const amounts = numbersBeside(tokens, hasLeast ? withToken(mention, mention.first - 1) : mention);
  const isCount = kind === "unit" && slot.role === "extra" && !tokens[mention.first - 1]?.isSigned;
  for (const { at, number, stretch } of amounts) {
    if (!takes(sentence, mention, slot, at)) continue;
    const text = numberText(number * size - Number(isCount));
    const given = option ? { text, parts: [`${option.names[0]} ${text}`] } : { text };
    // In `roll for 4 levels` the number is nearer to the name after it.
    const isNextOnes =
      at > mention.last + 1 &&
      !(at === mention.last + 2 && isAt(tokens, at - 1, "of")) &&
      !tokens[at + 1]?.isAfterBreak &&
      mentions.some((m) => m.first === at + 1 && m.sense.wanted && m.cost < 0.5);
    if (isNextOnes) continue;
    // In `chance to hit str 4` the number is the input of that name, if there is one.
    const isOwnInput = option && labelled.length > 0;
    const cost = stretch.cost + (isOwnInput ? USE_COST.echo : 0);
    /** @type {Claim} */
    const claim = { ...stretch, cost, kind: option ? "adds" : "gives", slot, given };
    const own = kind === "unit" ? { ...claim, cost: mention.cost } : claim;
    yield own;
    if (!option) yield* widened(sentence, mention, own);
    if (mirror) yield mirrored(claim, mirror);
  }
  if (!isCount && !option) yield* justOne(sentence, mention, slot);
  if (slot.isList && kind === "label") yield* listAfter(tokens, mention);
  if (slot.spans) yield* boundsOn(sentence, mention);
}

/** A row that adds its own figure to a number, as a difficulty does. @param {Sentence} sentence @param {Mention} mention @returns {Generator<Claim>} */
export function* ofPart({ form, tokens, mentions }, mention) {
  const { slot, option } = mention.sense;
  if (!slot || !option?.span || mention.isPartial || mention.isShort) return;
  // Neither `on average` nor `average roll` is the difficulty of that name.
  const { first, last } = mention;
  const isOfResult =
    isAt(tokens, last + 1, "roll") ||
    mentions.some((m) => m.first === last + 1 && m.sense.wanted && !m.sense.wanted.isChance);
  if (
    isAt(tokens, first, "average") &&
    (isOfResult || (isAt(tokens, first - 1, "onto") && !tokens[last + 1]))
  )
    return;
  const [low, high] = option.span;
  const [text, upTo] = [low ?? high ?? 0, high ?? low ?? 0].map(numberText);
  const parts = [option.names[0]];
  /** @type {Claim} */
  const claim = { ...stretchOf(mention), kind: "adds", slot, given: { text, upTo, parts } };
  yield claim;
  const mirror = mirrorOf(form, slot);
  if (mirror) yield mirrored(claim, mirror);
  for (const { number, stretch } of numbersBeside(tokens, mention)) {
    if (isWithin(option.span, number))
      yield { ...stretch, kind: "adds", slot, given: { text: numberText(number), parts } };
  }
}
