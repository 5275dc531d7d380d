// What a cover of a question means to a calculator.

import { isSure, USE_COST } from "../costs.js";
import { areRunTogether, askedFirst, claimsOf, measureOf, textsOf, wantedOf } from "../cover.js";
import { actorIn, givenBy } from "../people.js";
import { poolOf } from "../slots.js";
import { hasAny, hasBreakIn, isAt } from "../stretches.js";
import { numberText } from "../words/tokens.js";
import { placesFor } from "./loose-numbers.js";
import { sidesHold } from "./sides.js";
import { weighedByCalculator } from "./weighing.js";

/** @param {Given | undefined} before @param {Given} part @returns {Given} */
function sum(before = { text: "0" }, part = { text: "0" }) {
  const [text, upTo] = [
    numberText(Number(before.text) + Number(part.text)),
    numberText(Number(before.upTo ?? before.text) + Number(part.upTo ?? part.text)),
  ];
  const parts = [...(before.parts ?? []), ...(part.parts ?? [])];
  return upTo === text ? { text, parts } : { text, upTo, parts };
}

/** @param {Sentence} sentence @param {Claim[]} cover @param {number} cost @returns {Reading[]} */
export function calculatorReadings(sentence, cover, cost) {
  const { form, tokens } = sentence;
  if (!sidesHold(sentence, cover)) return [];
  const acting = actorIn(sentence, cover);
  const given = givenIn(
    sentence,
    cover.filter((claim) => claim !== acting),
  );
  const wanted = given && wantedIn(sentence, cover);
  if (!wanted) return [];
  const actor = acting?.slot?.options?.find(({ id }) => id === acting.given?.text)?.names[0];
  const unplaced = textsOf(tokens, claimsOf(cover, "unplaced"));
  /** @type {Reading[]} */
  let readings = [
    { form, given, wanted, measure: measureOf(tokens, cover), unplaced, actor, cost },
  ];
  for (const { first } of claimsOf(cover, "number")) {
    readings = readings.flatMap((reading) => withLooseNumber(sentence, cover, reading, first));
  }
  return readings.flatMap((each) => weighedByCalculator(sentence, cover, withImplied(each)) ?? []);
}

/** The values that have a name. Nothing, if they contradict each other. @param {Sentence} sentence @param {Claim[]} claims */
function givenIn(sentence, claims) {
  /** @type {Record<string, Given>} */
  const given = {};
  for (const { slot, given: value } of claimsOf(claims, "gives")) {
    if (!slot || !value) return;
    const before = given[slot.name];
    if (before && (!slot.isList || before.choices || value.choices)) return;
    given[slot.name] = before ? { text: `${before.text}, ${value.text}` } : value;
  }
  for (const claim of claimsOf(claims, "names")) {
    const values = givenBy(sentence, claim, given);
    // `the wight's weapon` asks about that row, and not about the wight's attack.
    const isNamed = claimsOf(claims, "echoes").some(({ slot }) =>
      values.some(([name]) => name === slot?.name && slot.type === "option"),
    );
    if (!values.length || isNamed) return;
    Object.assign(given, Object.fromEntries(values));
  }
  for (const { slot, given: part } of claimsOf(claims, "adds")) {
    if (!slot || !part) continue;
    // `no skill, mind 3` says more than that the sum is 3.
    if (given[slot.name]?.isDenied) return;
    // A row that is named twice counts once, or is meant otherwise.
    if (part.parts?.some((name) => given[slot.name]?.parts?.includes(name))) return;
    // The other side has one number, which `a lock, difficulty 3` says twice.
    const stated = slot.role === "against" && !given[slot.name]?.parts && given[slot.name];
    if (stated && stated.text !== part.text) return;
    given[slot.name] = stated ? part : sum(given[slot.name], part);
  }
  return given;
}

/** The results that are asked for, the headline first. @param {Sentence} sentence @param {Claim[]} cover */
function wantedIn({ form, tokens }, cover) {
  const wishes = claimsOf(cover, "wants");
  // The last is meant: `max brief lift`, `what can i lift briefly`.
  const [one, other] = wishes;
  const isNarrowed =
    wishes.length === 2 &&
    one.wanted?.includes(form.wanted[0]) &&
    !hasBreakIn(tokens, { first: one.first, last: other.first });
  // But a `hard success` is not the usual one.
  const isSort =
    form.wanted[0].isChance && one?.wanted?.[0].isChance && other?.wanted?.[0] === form.wanted[0];
  if (isNarrowed || (areRunTogether(wishes) && !isSort)) wishes.reverse();
  wishes.sort((a, b) => Number(isSure(b)) - Number(isSure(a)));
  const asked = askedFirst(tokens, wishes).map(({ wanted = [] }) => wanted);
  const asksChance = hasAny(tokens, "chance");
  // A word for chance asks for one first, even where it is the calculator's name too.
  const chances = asksChance ? form.wanted.filter(({ isChance }) => isChance) : [];
  // An outcome is asked for only by its chance.
  const outcomes = asked.filter((wish) => wish.every(({ bar }) => bar));
  if (outcomes.length > Number(asksChance)) return;
  if (!outcomes.length && claimsOf(cover, "calls").some(({ wanted }) => wanted?.length === 0))
    return;
  // The chance to disable a leg is not the chance of the leg.
  const isOther = (/** @type {Claim} */ { last, wanted = [] }) =>
    !isAt(tokens, last, "chance", "acts") && wanted.every(({ isChance }) => isChance);
  if (outcomes.length && wishes.some(isOther)) return;
  return outcomes[0] ?? wantedOf([chances, ...asked]);
}

/**
 * A reading for each place that the number may have, or one in which it has none.
 * @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading @param {number} at
 * @returns {Reading[]}
 */
function withLooseNumber(sentence, cover, reading, at) {
  const places = placesFor(sentence, cover, reading.given, at);
  if (!places.length) {
    const unplaced = [...reading.unplaced, sentence.tokens[at].text];
    return [{ ...reading, unplaced, cost: reading.cost + USE_COST.unplaced }];
  }
  return places.map(({ slot, number, cost, adds }) => {
    const value = { text: numberText(number) };
    const placed = { [slot.name]: adds ? sum(reading.given[slot.name], value) : value };
    return { ...reading, given: { ...reading.given, ...placed }, cost: reading.cost + cost };
  });
}

/** With the values that follow from others: a whole from its only part, a pool from its dice. @param {Reading} reading @returns {Reading} */
function withImplied(reading) {
  const { form } = reading;
  const given = { ...reading.given };
  const pool = poolOf(form);
  for (const { name, role, isRoll, isList } of form.slots.filter((slot) => slot.name in given)) {
    if (role === "part") given[form.slots[0].name] ??= given[name];
    if (pool && isRoll && isList)
      given[pool.name] ??= { text: String(given[name].text.split(",").length) };
  }
  return { ...reading, given };
}
