// Whether each value stands on its own side of a `vs`.

import { claimOn } from "../cover.js";
import { isAttackersRow, isVictimsNumber } from "../people.js";
import { againstSlots } from "../slots.js";
import { beforeNoun, beside, hasAny, isAt, isNumberAt } from "../stretches.js";

/** @param {Claim} claim */
const hasValue = ({ kind }) => kind === "gives" || kind === "adds" || kind === "number";

/** @param {QuestionForm} form @param {Slot | undefined} slot */
const isTheirNumber = (form, slot) => slot?.type === "number" && againstSlots(form).includes(slot);

/** @param {QuestionForm} form @param {Slot | undefined} slot */
const isOwnNumber = (form, slot) =>
  slot === form.slots[0] && slot.type === "number" && !slot.role && !slot.isRoll;

/**
 * Whether the words before a number let it be a slot's: `their 5` is not my pool, and the 8 of
 * `dodge with 8` is no attack.
 * @param {Sentence} sentence @param {Claim[]} cover @param {number} at @param {Slot} slot
 */
export function fitsSide({ form, tokens }, cover, at, slot) {
  const isContest = form.wanted[0].isChance && againstSlots(form).length > 0;
  if (isContest && isOwnNumber(form, slot) && isAt(tokens, at - 1, "their")) return false;
  const before = beside(tokens, at, -1);
  const echoed = cover.find(({ kind, last }) => kind === "echoes" && last === before)?.slot;
  return echoed === slot || !isTheirNumber(form, echoed);
}

/** @param {Sentence} sentence @param {Claim[]} values @param {Claim} claim @param {boolean} isPast Whether it follows a `vs`. */
function isOnItsSide({ form, tokens, mentions }, values, claim, isPast) {
  const [own] = form.slots;
  const earlier = values.filter(({ first }) => first < claim.first);
  // In `axe vs his str 5` the number is not one's own.
  const isHis = isPast && isAt(tokens, claim.first - 1, "their") && claim.slot?.type === "number";
  if (isHis && !isTheirNumber(form, claim.slot) && !claim.slot?.isRoll) return false;
  // One's own number follows `vs` only after the other side's: `against difficulty 3 with rank 5`.
  if (!claim.isMirrored)
    return (
      !isPast ||
      !isOwnNumber(form, claim.slot) ||
      earlier.some(({ slot }) => isTheirNumber(form, slot))
    );
  // In `10 vs attack 20` the name is not one that both sides have.
  const isShared =
    claim.given?.parts ||
    isNumberAt(tokens, claim.first) ||
    isAt(tokens, claim.first, "roll", "got") ||
    mentions.some(({ sense, mask }) => sense.slot === claim.slot && mask & claim.mask) ||
    values.some(({ slot }) => slot === own);
  return Boolean(isShared) && (isPast || (own.isRoll && earlier.some(({ slot }) => slot === own)));
}

/** Whether something of the other side's follows a `vs`. @param {Sentence} sentence @param {Claim[]} cover @param {Claim} mark */
function isAnswered({ form, tokens }, cover, mark) {
  const theirs = againstSlots(form);
  const next = cover.find(
    (c) => (hasValue(c) || c.kind === "unplaced" || c.kind === "names") && c.last > mark.first,
  );
  const isSomeone = hasAny(tokens.slice(mark.first), "anyone", "opponent");
  if (isSomeone || !next) return isSomeone;
  const { slot } = next;
  return (
    slot?.type !== "number" || theirs.includes(slot) || !theirs.some((s) => s.role) || !slot.mine
  );
}

/** With no value beside it, as in `chance to dodge`, the other side's name is what is asked about. @param {Token[]} tokens @param {Claim[]} values @param {Claim} echo */
const isByValue = (tokens, values, echo) =>
  isAt(tokens, beforeNoun(tokens, echo.first), "after") ||
  [beside(tokens, echo.first, -1), beside(tokens, echo.last, 1)].some((at) =>
    values.some(({ mask, slot = echo.slot }) => at >= 0 && mask & (1 << at) && slot === echo.slot),
  );

/** Of two rolls that go by one name, each follows its own side's number, or else they come in their inputs' order. @param {Sentence} sentence @param {Claim[]} values @param {Claim} claim */
function isOutOfTurn({ form, tokens, mentions }, values, { slot, mask, first }) {
  const [own, theirs] = form.slots.filter(({ isRoll }) => isRoll);
  if (!slot?.isRoll || !theirs) return false;
  const namesOf = (/** @type {Slot | undefined} */ each) =>
    mentions.reduce((bits, m) => (m.sense.slot === each ? bits | m.mask : bits), 0) & mask;
  if (namesOf(own) !== namesOf(slot === own ? theirs : slot)) return false;
  const other = values.find((c) => c.slot === (slot === own ? theirs : own));
  if (!other) return false;
  const followsTheirs = (/** @type {number} */ at) =>
    !tokens[at].isAfterBreak &&
    !values.some((c) => c.slot === form.slots[0] && c.first < at) &&
    values.some((c) => c.last === at - 1 && !c.slot?.isRoll && isTheirNumber(form, c.slot));
  return first < other.first && followsTheirs(first) === (slot === own);
}

/** `chance he wins`, `chance i dodge`. @param {Sentence} sentence @param {Claim[]} cover */
export function isOthersChance({ form, tokens }, cover) {
  const isNamed = cover.some((c) => c.kind === "wants" && !isAt(tokens, c.first, "chance"));
  const asked = tokens.findIndex((_, at) => isAt(tokens, at, "chance"));
  if (tokens.some((_, at) => isAt(tokens, at, "wins") && isAt(tokens, at - 1, "them", "opponent")))
    return true;
  return cover.some(({ kind, slot, first }) => {
    if (isNamed || asked < 0 || first < asked || !isTheirNumber(form, slot)) return false;
    const isFirstVerb = first === asked + 2 && isAt(tokens, asked + 1, "me", "them", "to");
    return kind === "echoes" ? !isAt(tokens, first, "opponent") : kind === "gives" && isFirstVerb;
  });
}

/** @param {Sentence} sentence @param {Claim[]} cover */
export function sidesHold(sentence, cover) {
  const { form, tokens } = sentence;
  const marks = cover.filter((c) => c.kind === "filler" && isAt(tokens, c.first, "against"));
  const values = cover.filter(hasValue);
  const echoes = cover.filter(({ kind, slot }) => kind === "echoes" && isTheirNumber(form, slot));
  const isInPlace = (/** @type {Claim} */ claim) =>
    isOnItsSide(
      sentence,
      values,
      claim,
      marks.some(({ first }) => first < claim.first),
    ) &&
    (!claim.slot || fitsSide(sentence, [], claim.first, claim.slot)) &&
    !isOutOfTurn(sentence, values, claim) &&
    !isVictimsNumber(sentence, cover, claim) &&
    !isAttackersRow(sentence, cover, claim);
  // The 1 of `armor got 1 six` is not the armor.
  const isRobbed = (/** @type {Claim} */ { kind, slot, first }) => {
    const { kind: use, slot: taker } = claimOn(cover, first - 1) ?? {};
    const follows = isNumberAt(tokens, first - 1) && !tokens[first].isAfterBreak;
    return kind === "echoes" && slot?.isRoll && follows && use === "gives" && taker !== slot;
  };
  return (
    !cover.some(isRobbed) &&
    values.every(isInPlace) &&
    marks.every((mark) => isAnswered(sentence, cover, mark)) &&
    echoes.every((echo) => isByValue(tokens, values, echo))
  );
}
