// Who does what to whom: `vampire with pistol vs human`.

import { isAny } from "../language-words.js";
import { isSure, SPELLING_COST } from "./costs.js";
import { claimsOf } from "./cover.js";
import { againstSlots, subjectOf } from "./slots.js";
import {
  beforeNoun,
  endsIn,
  hasAny,
  isAt,
  isNumberAt,
  nounAfter,
  wordBefore,
} from "./stretches.js";

/** Whether a word is an attack, or a weapon that an ending makes one: `kicks`. @param {Sentence} sentence @param {number} at */
const isVerb = ({ form, tokens, mentions }, at) =>
  isAt(tokens, at, "acts") ||
  mentions.some(
    ({ first, cost, sense }) =>
      first === at &&
      sense.option &&
      sense.slot === subjectOf(form) &&
      (cost > 0 || (isAt(tokens, at - 1, "me") && isAt(tokens, at + 1, "articles"))) &&
      cost < SPELLING_COST.same,
  );

/** Whether a noun is what an attack is aimed at. @param {Sentence} sentence @param {number} noun */
function isAimedAt(sentence, noun) {
  const lead = beforeNoun(sentence.tokens, noun);
  return isVerb(sentence, lead) || isAt(sentence.tokens, lead, "against", "at");
}

/** Whether some words say that someone is hit: `gets shot`, but not `hit me` or `is shooting`. @param {Token[]} words */
const isPassive = (words) =>
  words.some(({ word }, at) => {
    const hasObject =
      isAny(word, "acts") && isAt(words, at + 1, "me", "them", "anyone", "articles");
    const isOngoing = isAt(words, at + 1, "acts") && endsIn(words[at + 1], "ongoing");
    return isAny(word, "passive") && !hasObject && !isOngoing;
  });

/** The claim that names who acts, though it could name who is hit. @param {Sentence} sentence @param {Claim[]} cover */
export function actorIn(sentence, cover) {
  const { form, tokens } = sentence;
  const given = claimsOf(cover, "gives");
  const [first, second] = given.filter(({ slot }) => slot?.role === "target");
  const subject = given.find(({ slot }) => slot === subjectOf(form));
  if (!first) return;
  const between = tokens.slice(first.last + 1, (second ?? subject)?.first ?? 0);
  if (second) return isPassive(between) && !hasAny(between, "against") ? second : first;
  if (isAt(tokens, beforeNoun(tokens, first.first), "by")) return first;
  if (!subject || subject.first < first.first || isPassive(between)) return;
  // A calculator's name is a verb too: `siege the keep`.
  const isHit =
    hasAny(tokens.slice(0, first.first), "acts", "against", "onto") ||
    claimsOf(cover, "calls").some(({ last }) => last === beforeNoun(tokens, first.first));
  if (isHit || hasAny(between, "against")) return;
  const hasVictim = hasAny(tokens.slice(subject.last + 1), "against", "anyone");
  const doesIt = between.length
    ? hasAny(between, "with", "acts")
    : first.cost === SPELLING_COST.plural || (subject.cost > 0 && isVerb(sentence, subject.first));
  return hasVictim || doesIt ? first : undefined;
}

/** Whom each token names, if anyone. All words for oneself are the same. @param {Token[]} tokens @param {Claim[]} cover */
const peopleIn = (tokens, cover) =>
  tokens.map(({ word }, at) => {
    const { kind, slot } = cover.find(({ first }) => first === at) ?? {};
    const isNamed = kind === "names" || slot?.role === "target";
    if (isAny(word, "me")) return "me";
    return isNamed || isAny(word, "anyone", "them", "opponent") ? word : "";
  });

/** `rank 3 is hit by rank 5`, `he hits me, and my str is 4`. @param {Sentence} sentence @param {string[]} people @param {number} first Of a number's words. */
function isOfOneHit(sentence, people, first) {
  const { tokens } = sentence;
  const isObject = (/** @type {number} */ at) =>
    isVerb(sentence, at - 1) && !isAt(tokens, at, "own") && !tokens[at].isAfterBreak;
  const isHitBy = (/** @type {number} */ at) =>
    isAt(tokens, at, "acts") && isAt(tokens, at + 1, "by") && !isNumberAt(tokens, at + 2);
  const isHit = (/** @type {number} */ at) =>
    isObject(at) || isAt(tokens, at - 1, "to") || isAt(tokens, at + 1, "takes") || isHitBy(at + 2);
  const amHit = people.some((who, at) => who === "me" && isHit(at));
  const owner = people.slice(0, first).findLastIndex(Boolean);
  const isMine = people[owner] === "me" && !isObject(owner) && first - owner < 3;
  return (amHit && isMine) || tokens.some((_, at) => at > first && isHitBy(at));
}

/** `i punch a str 6 guy` does not give the punch a Strength. @param {Sentence} sentence @param {Claim[]} cover @param {Claim} claim */
export function isVictimsNumber(sentence, cover, { slot, first, last }) {
  const { form, tokens } = sentence;
  const subject = cover.find((claim) => claim.kind === "gives" && claim.slot === subjectOf(form));
  const isOpening = slot === form.slots[0] && slot.type === "number" && againstSlots(form)[0];
  if (!slot?.mine && !isOpening) return false;
  const people = peopleIn(tokens, cover);
  if ((subject || isOpening) && isOfOneHit(sentence, people, first)) return true;
  const verb = tokens.findIndex((_, at) => isVerb(sentence, at) || at === subject?.first);
  if (!slot?.mine || verb < 0) return false;
  const isNoun =
    people[last + 1] && !tokens[last + 1].isAfterBreak && !isAt(tokens, last + 1, "me", "them");
  if (isNoun && (isAimedAt(sentence, first) || isAt(tokens, last + 2, "takes"))) return true;
  // Nor does `he has str 6, and i punch him`.
  const owner = beforeNoun(tokens, first) - Number(isAt(tokens, first - 1, "own"));
  const isHis =
    isAt(tokens, first - 1, "their") ||
    (people[owner] && people[owner] !== "me" && (first < verb || owner < first - 1));
  return (
    Boolean(isHis) &&
    people[verb - 1] === "me" &&
    !isAt(tokens, verb - 1, "articles") &&
    !isPassive(tokens.slice(verb, verb + 2))
  );
}

/** `a guy in plate punches me` does not put me in plate. @param {Sentence} sentence @param {Claim[]} cover @param {Claim} claim */
export function isAttackersRow(sentence, cover, { slot, first, last }) {
  const { tokens } = sentence;
  if (slot?.role !== "against" || slot.type !== "option") return false;
  if (hasAny(tokens.slice(0, first), "against")) return false;
  // Nor does `a knight in plate with a sword` put his foe in it.
  const weapon = cover.find((c) => c.kind === "gives" && c.slot === subjectOf(sentence.form));
  const between = tokens.slice(last + 1, weapon?.first ?? 0);
  const verb = tokens.findIndex((_, at) => isVerb(sentence, at));
  if (verb < 0) return hasAny(between, "with", "and") && !isPassive(between);
  if (verb <= last) return false;
  const people = peopleIn(tokens, cover);
  const [wearer = "me", actor] = [first, verb].map((end) => people.slice(0, end).findLast(Boolean));
  return wearer === actor && !isPassive(tokens.slice(last + 1, verb + 2));
}

/** Whether a row such as a foe is hit or hits, if the question says. @param {Sentence} sentence @param {Claim} claim */
function sideOf(sentence, claim) {
  const { tokens, mentions } = sentence;
  const next = claim.last + 1;
  const lead = beforeNoun(tokens, claim.first);
  if (isAt(tokens, lead, "by")) return "hits";
  if (isAny(wordBefore(tokens, claim), "against", "onto", "acts")) return "is hit";
  // `chance to wound the pirate`
  const endsChance = mentions.some(
    (m) => m.last === lead && m.first < lead && m.sense.wanted?.isChance,
  );
  if (endsChance) return "is hit";
  if (isAt(tokens, next, "passive"))
    return isAt(tokens, next + 1, "by", "acts") ? "is hit" : "unclear";
  // In `drone vs cutter` the weapon is the other side's.
  const weapon = subjectOf(sentence.form);
  const facesWeapon = mentions.some(
    (m) => m.first === nounAfter(tokens, next) && m.sense.option && m.sense.slot === weapon,
  );
  if (facesWeapon && isAt(tokens, next, "against")) return "is hit";
  return isVerb(sentence, next) || isAt(tokens, next, "against", "with") ? "hits" : undefined;
}

/**
 * What a row such as a foe gives the slots of its side. Nothing, if the question does not say which
 * side that is, or if the row has no figure for it.
 * @param {Sentence} sentence @param {Claim} claim @param {Record<string, Given>} given
 * @returns {[string, Given][]}
 */
export function givenBy(sentence, claim, given) {
  const { form, mentions } = sentence;
  const { names = [], inputs = {} } = claim.someone ?? {};
  const subject = subjectOf(form)?.name ?? "";
  // With no weapon named, `how much damage does a wight do` is about its own.
  const isCalled = mentions.some(
    (m) => isSure(m) && (m.sense.kind === "call" || m.sense.wanted === form.wanted[0]),
  );
  const bringsSubject = isCalled && inputs[subject] && !(subject in given);
  const side = sideOf(sentence, claim) ?? (bringsSubject ? "hits" : "unclear");
  if (side === "unclear") return [];
  return form.slots
    .filter(
      (slot) => slot.name in inputs && againstSlots(form).includes(slot) === (side === "is hit"),
    )
    .filter(({ name, type }) => inputs[name] || type === "option")
    .filter(({ name }) => !(name in given) || given[name].text === inputs[name])
    .map(({ name }) => [name, { text: inputs[name], parts: [names[0]] }]);
}
