// Places a number that has no name, by what stands beside it. It never just takes a free input.

import { isAny } from "../../language-words.js";
import { isExact, PLACE_COST, SPELLING_COST, USE_COST } from "../costs.js";
import { claimOn, isCounting } from "../cover.js";
import {
  againstSlots,
  holdsWord,
  isCalledAny,
  isUnsigned,
  isWithin,
  numberSlots,
  subjectOf,
} from "../slots.js";
import {
  beforeNoun,
  beside,
  countNumbers,
  hasAny,
  isAt,
  isNumberAt,
  isValueOf,
} from "../stretches.js";
import { inputOf, isIdle } from "./inputs.js";
import { fitsSide } from "./sides.js";

/** @typedef {{slot: Slot, number: number, cost: number, adds?: boolean}} Place */
/** @typedef {ReturnType<typeof surroundingsOf>} Loose */
/** @typedef {(loose: Loose) => Place[] | undefined} Rule Nothing, if it leaves the number to the next. */

/** @param {Sentence} sentence @param {Claim[]} cover @param {Record<string, Given>} given @param {number} at */
function surroundingsOf(sentence, cover, given, at) {
  const { form, tokens } = sentence;
  const { number = 0, isSigned } = tokens[at];
  const numbers = numberSlots(form.slots);
  const isFree = (/** @type {Slot} */ slot) => !(slot.name in given);
  const modeOf = (/** @type {Slot} */ slot) => inputOf(sentence, slot).mode;
  const known = { ...sentence, cover, given, at, number, isSigned, numbers, isFree, modeOf };
  return {
    ...known,
    before: beside(tokens, at, -1),
    mode: form.slots
      .filter((slot) => !isFree(slot))
      .map(modeOf)
      .find(Boolean),
    inView: numbers.filter(
      (slot) => !inputOf(sentence, slot).more && !isIdle(sentence, slot, given),
    ),
    claimAt: (/** @type {number} */ place) => claimOn(cover, place),
    /** The first of some slots that is free. @param {Slot[]} slots @returns {Place[]} */
    into: (slots, cost = 0, value = number) =>
      slots
        .filter(isFree)
        .slice(0, 1)
        .map((slot) => ({ slot, number: value, cost })),
  };
}

/** Whether two rolls are set against each other here: `20 to 7`. @param {Loose} loose @param {number} joint */
const isScore = ({ form, tokens }, joint) =>
  form.slots[0].isRoll &&
  isAt(tokens, joint, "to") &&
  [joint - 1, joint + 1].every((at) => isNumberAt(tokens, at));

/** `vs 8`, `he has 6`. @type {Rule} */
function ofOtherSide(loose) {
  const { form, tokens, at, before, numbers, inView, isFree, into } = loose;
  const [theirs] = numberSlots(againstSlots(form));
  const lead = tokens[at].isAfterBreak ? [] : tokens.slice(before + 1, at);
  const isHis =
    theirs && !subjectOf(form) && hasAny(lead, "them") && !hasAny(lead, "me", "with", "onto", "by");
  // `vs the guard's +7`
  const mark =
    loose.isSigned && isAt(tokens, before, "anyone") ? beforeNoun(tokens, before) : before;
  if (!isAt(tokens, mark, "against") && !isScore(loose, at - 1) && !isHis) return;
  // With no other side, a roll is made against one's own number: `rolled 80 against 55`.
  const isRolled = numbers.length === 2 && numbers[1].isRoll && !isFree(numbers[1]);
  const slot = theirs ?? (isRolled ? numbers[0] : undefined);
  if (!slot || !(slot.role || inView.includes(slot))) return [];
  return into([slot], slot.role ? 0 : USE_COST.guessedRole);
}

/** The 2 of `2 to 4`, where one input is called `from` and another `to`. @type {Rule} */
function asStart({ tokens, at, numbers, claimAt, into }) {
  const end = claimAt(at + 1)?.slot;
  if (!end || !isAt(tokens, at + 1, "to") || !isNumberAt(tokens, at + 2)) return;
  return into(numbers.filter((slot) => slot !== end && isCalledAny(slot, "from")));
}

/** `at 4`, `3 bombs`, `18 bash`. @type {Rule} */
function byRole(loose) {
  const { form, tokens, at, number, isSigned, numbers, given, claimAt, into } = loose;
  const withRole = (/** @type {string} */ role) => numbers.filter((slot) => slot.role === role);
  if (isAt(tokens, at - 1, "at") && withRole("at").length) return into(withRole("at").slice(0, 1));
  if (claimAt(beside(tokens, at, 1))?.slot?.role === "instead") return into(withRole("instead"));
  const next = claimAt(at + 1);
  const isCount = next?.kind === "gives" && next.slot === subjectOf(form) && !isSigned;
  if (!isCount && !isAt(tokens, at - 1, "times")) return;
  const extras = withRole("extra").filter((slot) => !isIdle(loose, slot, given));
  return number >= 1 ? into(extras, 0, number - 1) : [];
}

/** The number of `level 3` or `3 successes` is a result's, and so no input's. @type {Rule} */
function ofResult(loose) {
  const { tokens, mentions, at, isSigned } = loose;
  // Neither `+2 damage`, `damage 15 vs 7` nor `success 5` says what comes out. `successes 5` does.
  const isOpposed = isAt(tokens, beside(tokens, at, 1), "against");
  const canBe = (/** @type {Mention} */ { first, sense, cost }) =>
    first > at
      ? !isSigned
      : !isOpposed && (!sense.wanted?.isChance || cost === SPELLING_COST.plural);
  const isStated = mentions.some((m) => isValueOf(tokens, at, m) && isResult(loose, m) && canBe(m));
  return isStated ? [] : undefined;
}

/** Whether a name stands for a result here. @param {Loose} loose @param {Mention} name */
function isResult({ mentions, claimAt }, { sense, word, first, last, cost }) {
  if (!sense.wanted || isAny(word, "chance")) return false;
  // `heal` is the calculator more than it is `Healed`, and so is the end of `days to heal`.
  const endsInCall = mentions.some(
    (m) =>
      m.sense.kind === "call" &&
      m.last === last &&
      (m.cost < cost || (m.first > first && isExact(m))),
  );
  if (endsInCall) return false;
  const { kind, wanted } = claimAt(first) ?? {};
  if (kind === "wants") return wanted?.includes(sense.wanted);
  return kind === "calls" || (kind !== "gives" && kind !== "adds" && cost <= SPELLING_COST.plural);
}

/** What the row before it calls for: an axe's Strength, a grenade's distance. @type {Rule} */
function afterRow(loose) {
  const { form, tokens, cover, at, number, isSigned, inView, isFree, claimAt } = loose;
  const { kind, slot: lead } = claimAt(at - 1) ?? {};
  const isRow = kind === "gives" && lead === subjectOf(form);
  const isOfRow = lead?.type === "yes-no" && inputOf(loose, lead).onlyFor;
  if (!(isRow || isOfRow) || isSigned || tokens[at].isAfterBreak) return;
  // `crossbow 2 bolts` counts something else.
  if (claimAt(at + 1)?.kind === "echoes" && !tokens[at + 1].isAfterBreak) return [];
  if (isCounting(tokens, cover, at)) return [];
  const rank = (/** @type {Slot} */ slot) => (slot.mine ? 0 : inputOf(loose, slot).onlyFor ? 1 : 2);
  const own = inView
    .filter((slot) => !slot.role || slot.role === "at")
    .sort((a, b) => rank(a) - rank(b));
  const isAlone = cover.every(
    (c) => c.slot?.type !== "number" || c.slot.role || c.kind === "echoes",
  );
  return (isAlone ? own.slice(0, own[0]?.role ? 1 : 2) : [])
    .filter((slot) => isFree(slot) && isWithin(slot.usual ?? slot.bounds, number))
    .map((slot) => ({ slot, number, cost: slot === own[0] ? 0 : PLACE_COST.second }));
}

/** Whether something marks it as the first input's. @param {Loose} loose */
function isMarkedAsFirst(loose) {
  const { form, tokens, given, at, before, number, isSigned, isFree, claimAt } = loose;
  const nearest = tokens.slice(0, at).findLastIndex(({ isFiller }) => !isFiller);
  const followsName = [before, at - 1, at - 2, at - 3].some(
    (place) => place >= nearest && ["calls", "wants"].includes(claimAt(place)?.kind ?? ""),
  );
  const lead = tokens.slice(Math.max(before + 1, at - 2), at);
  // `i have 4` is one's own side, once the other is known.
  const isOpposed = againstSlots(form).some((slot) => !isFree(slot));
  const isBonus = isSigned && number > 0 && !isAt(tokens, at + 1, "modifier");
  // `+7 with a -4 penalty`
  const opens = isSigned && tokens.findIndex(({ number }) => number !== undefined) === at;
  return (
    followsName ||
    hasAny(lead, "with") ||
    ((isOpposed || isBonus) && hasAny(lead, "own")) ||
    (opens && (!at || !Object.keys(given).length)) ||
    (form.slots[0].isRoll && isAt(tokens, before, "acts")) ||
    isAt(tokens, beside(tokens, at, 1), "against") ||
    isScore(loose, at + 1)
  );
}

/** The 15 of `rolled 15` and of `chance of a 15` is no bonus. @param {Loose} loose */
function isRolledFor({ form, tokens, at, before, isSigned, claimAt }) {
  const isBrought = hasAny(tokens.slice(before + 1, at), "with", "own");
  if (!form.wanted[0].isChance || isSigned || isBrought) return false;
  // `opposed roll 8 vs 6` only names the calculator.
  const isRoll =
    isAt(tokens, before, "roll") &&
    (claimAt(before)?.cost ?? 0) > 0 &&
    claimAt(before - 1)?.kind !== "calls";
  const isMatch = isAt(tokens, beside(tokens, at, 1), "against") && hasAny(tokens, "chance");
  const isAim = isAt(tokens, at - 1, "one", "of", "gets") && hasAny(tokens, "chance");
  return !isMatch && (isRoll || isAim);
}

/** Whether a name is that of a later input, and not of the calculator too. @param {Loose} loose @param {Mention} name */
function namesOther({ form, mentions, numbers }, { sense: { slot, kind }, mask }) {
  if (againstSlots(form).some((each) => each === slot)) return true;
  const isOnlyLabel = mentions.every(
    (m) => m.mask !== mask || !isExact(m) || m.sense.slot === slot,
  );
  return kind === "label" && isOnlyLabel && numbers.slice(1).some((s) => s === slot && !s.isRoll);
}

/** The first input, of each way of asking: `lift 12`. @type {Rule} */
function asFirst(loose) {
  const { form, tokens, mentions, cover, at, isSigned, numbers, mode, modeOf, into } = loose;
  const isMarked = isMarkedAsFirst(loose);
  const isOnlyNumber = countNumbers(tokens) === 1;
  if (subjectOf(form) || isRolledFor(loose) || !(isMarked || isOnlyNumber)) return;
  // None of `3 of us`, `resistance 10 vs 14` and `range 12` for a `Ranged shot` gives the first input.
  const leads = mentions.filter(({ last }) => last === at - 1);
  const isOthers =
    leads.some((m) => isExact(m) && namesOther(loose, m)) ||
    (leads.length > 0 &&
      leads.every((m) => m.isPartial && m.word !== tokens[at - 1].word && m.sense.kind === "call"));
  const countsElse =
    isCounting(tokens, cover, at) && !holdsWord(form.slots[0], tokens[at + 1].word);
  if (countsElse || isOthers) return;
  const cost = isMarked ? 0 : PLACE_COST.alone;
  // What is signed, or asks for a chance, has not been rolled.
  const isUnrolled =
    isSigned || cover.some(({ wanted }) => wanted?.every(({ isChance }) => isChance));
  const open = numbers.filter((slot) => !(slot.isRoll && isUnrolled));
  const places = open
    .filter(
      (slot, place) =>
        !place || (modeOf(slot) && open.findIndex((s) => modeOf(s) === modeOf(slot)) === place),
    )
    .filter((slot) => !slot.role && (!mode || (modeOf(slot) ?? mode) === mode))
    .flatMap((slot, place) => into([slot], cost + (place ? PLACE_COST.otherMode : 0)));
  return places.length ? places : undefined;
}

/** What was rolled: `is a 12 enough`, or `damage 10` where that is no result. @type {Rule} */
function asRoll({ form, tokens, mentions, at, isSigned, numbers, into }) {
  if (isSigned) return;
  const rolls = numbers.filter((slot) => slot.isRoll);
  const touching = mentions.filter(({ first, last }) => last === at - 1 || first === at + 1);
  const isOfCalculator =
    subjectOf(form) &&
    touching.some(({ sense }) => sense.kind === "call") &&
    !touching.some(({ sense }) => sense.wanted);
  const isRolled = (isAt(tokens, at - 1, "one") || isOfCalculator) && !hasAny(tokens, "chance");
  return isRolled && rolls.length === 1 ? into(rolls, PLACE_COST.alone) : [];
}

/** The one input that can be negative, or else what was rolled: `rolled 17 -2`. @type {Rule} */
function bySign(loose) {
  const { given, number, numbers, inView, mode, modeOf, isFree } = loose;
  const isSigned = (/** @type {Slot} */ slot) => (slot.bounds?.[0] ?? -1) < 0;
  const sums = inView
    .filter(
      (slot) => isSigned(slot) && (modeOf(slot) ?? mode) === mode && !slot.isRoll && !slot.mine,
    )
    .filter((slot) => (isFree(slot) ? !inputOf(loose, slot).optional : given[slot.name].parts));
  const rolled = numbers.filter((slot) => !isFree(slot) && (slot.isRoll || isSigned(slot)));
  // In `skill 45 +20` it is more likely the skill's.
  const isJoined = isNumberAt(loose.tokens, loose.at - 1) && !loose.tokens[loose.at].isAfterBreak;
  const lead = isJoined && loose.claimAt(loose.at - 1)?.slot;
  const slots = sums.length ? sums : rolled.filter((slot) => !lead || slot === lead);
  return slots.length === 1 ? [{ slot: slots[0], number, cost: 0, adds: true }] : [];
}

/** Neither `odds 4 vs 20` nor `+5 to beat a 12` ends in anyone's bonus. @param {Loose} loose @param {Slot} slot */
function isTotalToBeat({ form, tokens, at, number, isSigned }, slot) {
  if (!form.wanted[0].isChance || isSigned || slot.isRoll) return false;
  if (slot.usual && !isWithin(slot.usual, number)) return !isAt(tokens, at + 1, "against");
  const isBonus = againstSlots(form).includes(slot) && isCalledAny(slot, "modifier");
  const isUnlike = isAt(tokens, at - 1, "beats") && tokens.some((token) => token.isSigned);
  return isBonus && (!slot.role || isUnlike || isAt(tokens, at - 1, "one"));
}

const RULES = [asStart, ofOtherSide, byRole, ofResult, afterRow, asFirst, asRoll, bySign];

/**
 * @param {Sentence} sentence @param {Claim[]} cover @param {Record<string, Given>} given
 * @param {number} at The number's token.
 * @returns {Place[]} Nothing if it cannot be placed, and two where both are plausible.
 */
export function placesFor(sentence, cover, given, at) {
  const loose = surroundingsOf(sentence, cover, given, at);
  // `raise it by 2` is a change, and no value.
  if (isAt(sentence.tokens, at - 1, "by") && !loose.isSigned) return [];
  // `rolled -1` is no difficulty, where the dice have an input of their own.
  const isRolled = isAt(sentence.tokens, at - 1, "roll") && loose.numbers.some((s) => s.isRoll);
  const fits = (/** @type {Place} */ { slot, adds }) =>
    !(isRolled && againstSlots(sentence.form).includes(slot) && !slot.isRoll) &&
    fitsSide(sentence, cover, at, slot) &&
    !isTotalToBeat(loose, slot) &&
    !(loose.isSigned && !adds && isUnsigned(slot));
  for (const rule of RULES) {
    const places = rule(loose);
    if (places) return places.filter(fits);
  }
  return [];
}
