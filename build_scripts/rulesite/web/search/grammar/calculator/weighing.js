// Whether a reading is a question for its calculator, and at what cost.

import { isAny } from "../../language-words.js";
import { CALCULATOR_COST, isExact, isSure, SPELLING_COST } from "../costs.js";
import { claimOn, claimsOf, echoesNothing } from "../cover.js";
import { isCalledAny, isWithin, subjectOf } from "../slots.js";
import { hasAny, hasBreakIn, isAt, isNumberAt } from "../stretches.js";
import { inputOf, isIdle } from "./inputs.js";
import { calculatorQuestion } from "./question.js";
import { isOthersChance } from "./sides.js";

/** As an input, or in a row's formula, which only a chance gives away. @param {QuestionForm} form */
const hasDice = ({ slots, wanted }) =>
  slots.some((s) => s.isRoll) || wanted.some((w) => w.isChance);

/** The reading at its full cost, or nothing. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading */
export function weighedByCalculator(sentence, cover, reading) {
  const { given } = reading;
  const slots = sentence.form.slots.filter((slot) => slot.name in given);
  if (!goTogether(sentence, cover, slots, given) || !canAsk(sentence, cover, given)) return;
  // With a word unplaced, a number that was placed by its position alone is no sign of a question.
  const isFirm = cover.some(({ kind }) => kind === "gives" || kind === "calls");
  if (reading.unplaced.length && !isFirm) return;
  const wanted = reading.wanted.filter(({ name }) => !(name in given));
  const question = calculatorQuestion(sentence, { ...reading, wanted });
  const callCost = costOfCalling(sentence, cover, slots, question);
  if (callCost === undefined || asksOtherwise(sentence, cover, question)) return;

  const count = (/** @type {Chip["state"]} */ state) =>
    question.chips.filter((chip) => chip.state === state).length;
  const isOutside = (/** @type {Slot} */ { name }, /** @type {Slot["bounds"]} */ span) =>
    span && !isWithin(span, Number(given[name].text));
  const echoes = claimsOf(cover, "wants").filter((wish) => isLabelToo(sentence, slots, wish));
  const cost =
    reading.cost +
    count("missing") * CALCULATOR_COST.missing +
    count("idle") * CALCULATOR_COST.idle +
    echoes.length * CALCULATOR_COST.echo +
    slots.filter((s) => !s.isList && isOutside(s, s.bounds)).length * CALCULATOR_COST.outOfBounds +
    slots.filter((s) => s.isRoll && isOutside(s, s.usual)).length * CALCULATOR_COST.unusual +
    slots.filter((s) => inputOf(sentence, s).more).length * CALCULATOR_COST.folded +
    callCost;
  return { ...reading, wanted, cost };
}

/** Whether the values make one case. @param {Sentence} sentence @param {Claim[]} cover @param {Slot[]} slots Those that are given. @param {Record<string, Given>} given */
function goTogether(sentence, cover, slots, given) {
  const { form, tokens } = sentence;
  const modes = new Set(slots.flatMap((slot) => inputOf(sentence, slot).mode ?? []));
  // A row that has a kind of its own, as a bow has arrows, has it without being told.
  const isImplied = (/** @type {Claim} */ { slot, given: row }) =>
    !row &&
    slot?.type === "option" &&
    inputOf(sentence, slot).onlyFor &&
    !isIdle(sentence, slot, given);
  const told = cover.filter((claim) => !isImplied(claim));
  if (!slots.length || modes.size > 1 || echoesNothing(told, given)) return false;
  // The least that will do is no exact number.
  if (hasAny(tokens, "only", "=") && slots.some((slot) => isCalledAny(slot, "needed")))
    return false;
  // `rolled 14 in total` has the other numbers in it already.
  const hasOthers = slots.some((slot) => !slot.isRoll && slot.role !== "against");
  if (hasOthers && slots.some((slot) => isTotalAsDice(tokens, slot, given[slot.name])))
    return false;
  // What describes a stand-in needs one, and no row beside it.
  const [standIn, ...itsOwn] = form.slots.filter(({ role }) => role === "instead");
  const isDescribed = itsOwn.some(({ name }) => name in given);
  return !isDescribed || (standIn.name in given && !(form.slots[0].name in given));
}

/** Whether a roll's number is called a total, and not the total of its dice. @param {Token[]} tokens @param {Slot} slot @param {Given} given */
function isTotalAsDice(tokens, slot, { text }) {
  if (!slot.isRoll || isCalledAny(slot, "total")) return false;
  return tokens.some(({ number }, at) => {
    if (number !== Number(text)) return false;
    const next = at + 1 + Number(isAt(tokens, at + 1, "onto"));
    const lead = at - 1 - Number(isAt(tokens, at - 1, "of"));
    return (
      (isAt(tokens, next, "total") && !hasBreakIn(tokens, { first: at, last: next })) ||
      (isAt(tokens, lead, "total") && !isAt(tokens, lead - 1, "dice"))
    );
  });
}

/** Whether every wish is one. @param {Sentence} sentence @param {Claim[]} cover @param {Record<string, Given>} given */
function canAsk({ tokens, mentions }, cover, given) {
  // What the question gives, it cannot also ask for.
  const isGiven = (/** @type {Claim} */ { wanted }) => wanted?.every(({ name }) => name in given);
  // Neither `20 points left` nor `how many days left` asks for the damage that is left.
  const isTrailing = (/** @type {Claim} */ { first, wanted }) => {
    const lead =
      isAt(tokens, first, "left") && !tokens[first].isAfterBreak && claimOn(cover, first - 1);
    return lead && (lead.kind === "gives" || lead.wanted?.every((each) => !wanted?.includes(each)));
  };
  const isNamed = (/** @type {Sense["kind"]} */ kind, /** @type {number} */ at) =>
    mentions.some((m) => m.sense.kind === kind && m.first === at && isExact(m));
  // `rank 8 weight` gives a rank, however high. Only a unit turns it round: `rank 8 lb`.
  const isTurned = (/** @type {Claim} */ { first, last }) => {
    const next = claimOn(cover, last + 1);
    const isLabelled = isNumberAt(tokens, last + 1) && next?.last === last + 2;
    return isLabelled && isNamed("label", first) && !isNamed("unit", last + 2);
  };
  // `45 left` and `45 life points left` say how much there is.
  const isStated = (/** @type {Claim} */ { first, last }) =>
    (isNumberAt(tokens, first - 1) || (tokens[first].isFiller && isNumberAt(tokens, first - 2))) &&
    !tokens[first].isAfterBreak &&
    isAt(tokens, last, "left");
  const wishes = claimsOf(cover, "wants");
  return !wishes.some(
    (wish) => isGiven(wish) || isStated(wish) || isTrailing(wish) || isTurned(wish),
  );
}

/** Whether the headline answers another question than this. @param {Sentence} sentence @param {Claim[]} cover @param {Question} question */
function asksOtherwise(sentence, cover, { shown: [headline], reading, chips }) {
  const { wanted, given, measure } = reading;
  const { form, tokens } = sentence;
  // `how many catapults` asks for an input.
  if (cover.some(({ slot, first }) => slot?.options && isAt(tokens, first - 1, "many")))
    return true;
  // The 3 of `pistol for 3 turns` was meant to count for something.
  if (chips.some(({ state, slot }) => state === "idle" && slot.units && slot.role !== "at"))
    return true;
  // The `neck` of `drains her neck` is no `Break Neck`, which does not drain.
  const isGuessed = claimsOf(cover, "gives").some((c) => c.slot === subjectOf(form) && !isSure(c));
  if (isGuessed && chips.some(({ state, slot }) => state === "idle" && slot.type === "yes-no"))
    return true;
  const isUnfounded = (/** @type {Wanted} */ { name, bar }) =>
    !bar && chips.every(({ given, slot }) => !given || slot.decides?.includes(name) === false);
  if (wanted.some(isUnfounded)) return true;
  // In `i have 4, cost to raise it` the number is where one starts.
  const isStartAssumed = chips.some(
    ({ state, slot }) => state === "assumed" && isCalledAny(slot, "from") && !slot.role,
  );
  const isHad = tokens.some(({ word }) => isAny(word, "own") && !isAny(word, "articles"));
  if (isStartAssumed && isHad) return true;
  // Once its dice are in, a chance is all or nothing.
  const rolls = form.slots.filter((s) => s.isRoll && s.decides?.includes(headline?.name));
  const isSettled = rolls.length > 0 && rolls.every(({ name }) => name in given);
  const isRange =
    (hasDice(form) || measure === "mean") && !isSettled && !headline.isChance && wanted.length > 0;
  if (measure && !isRange) return true;
  // A weapon's `to hit` is neither its damage nor its chance to wound.
  const isOfAct = cover.some(
    ({ kind, first }) =>
      kind !== "wants" &&
      isAt(tokens, first, "acts") &&
      isAt(tokens, first - 1, "to") &&
      (first === 1 || isAt(tokens, first - 2, "chance", "modifier")),
  );
  if (isOfAct && subjectOf(form) && !form.wanted[0].isChance) return true;
  // The `chance of dying` is not that of passing the test that goes by this name too.
  const isFeared = claimsOf(cover, "gives").some(({ first }) => isAt(tokens, first, "fails"));
  if (hasAny(tokens, "chance"))
    return (headline?.isChance && (isSettled || isFeared)) || isOthersChance(sentence, cover);
  // `what do i need` asks for an input, and `how much` for no chance.
  const isInverse = hasAny(tokens, "asks") && hasAny(tokens, "needs");
  if (!headline?.isChance) return isInverse && !wanted.length && form.slots.some((s) => s.isRoll);
  return isInverse || hasAny(tokens, "many") || isOthersChance(sentence, cover);
}

/** In `attack rolled 19` the first word is more likely the input's than a result's. @param {Sentence} sentence @param {Slot[]} slots Those that are given. @param {Claim} wish */
function isLabelToo({ form, tokens, mentions }, slots, { mask, first, wanted }) {
  return mentions.some((label) => {
    if (label.mask !== mask || label.sense.kind !== "label") return false;
    const isGiven = slots.some((slot) => slot === label.sense.slot);
    if (!isNumberAt(tokens, first - 1)) return isGiven && isExact(label);
    // The singular of `1 success level` is as good as the name.
    return isGiven || (label.cost <= SPELLING_COST.plural && !wanted?.includes(form.wanted[0]));
  });
}

/**
 * How surely the question is for this calculator: by its name, its row, a result, or its inputs.
 * @param {Sentence} sentence @param {Claim[]} cover @param {Slot[]} slots Those that are given.
 * @param {Question} question
 */
function costOfCalling({ form, tokens, mentions }, cover, slots, { chips, reading: { actor } }) {
  const [first] = form.slots;
  const wishes = claimsOf(cover, "wants").filter(isSure);
  // Of a row alone, its cell's `1d10` says more than `1 to 10`.
  const isBare = slots.length === 1 && slots[0] === subjectOf(form) && hasDice(form);
  const asksUsual = wishes.some(({ wanted }) => wanted?.includes(form.wanted[0]));
  if (asksUsual || claimsOf(cover, "calls").length) return isBare ? CALCULATOR_COST.uncalled : 0;
  if (subjectOf(form) && slots.some((slot) => slot === first || slot.role === "instead")) {
    const saysMore =
      slots.length > 1 ||
      slots[0] !== first ||
      actor ||
      wishes.length ||
      claimsOf(cover, "number").length;
    return saysMore ? 0 : undefined;
  }
  if (chips.some(({ state }) => state === "missing")) return;
  const isRolled = mentions.some(
    ({ sense: { slot }, word }) =>
      slot && slots.includes(slot) && (slot.isRoll || slot === first) && isAny(word, "roll", "got"),
  );
  const isOpposed = hasAny(tokens, "against") || slots.some(({ role }) => role === "against");
  const isFirstNamed = cover.some(
    ({ kind, slot }) => slot === first && (kind === "gives" || (kind === "adds" && isOpposed)),
  );
  // `2700 xp` is all that its calculator could be told.
  const isAll = slots[0] === first && !first.mine && chips.length === 1;
  const saysEnough = isAll
    ? isFirstNamed
    : (isFirstNamed || slots.some(({ isRoll }) => isRoll)) && slots.length > 1;
  return wishes.length || isRolled || saysEnough ? CALCULATOR_COST.uncalled : undefined;
}
