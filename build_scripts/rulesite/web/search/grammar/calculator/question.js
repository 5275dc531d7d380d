// Fills a calculator's reading out: from the player's numbers, from defaults, or by asking.

import { inputsOf, modeOf } from "../../../calculator/modes.js";
import { chipOf, subjectOf } from "../slots.js";
import { inputOf, isIdle, isRowReplaced } from "./inputs.js";

// A default that counts for nothing, as one day or no bonus does, is taken without asking.
const NEUTRAL = ["", "0", "1"];

/** @param {FormContext} context @param {Slot} slot @param {Record<string, Given>} given @returns {Chip | undefined} */
function chipFor(context, slot, given) {
  const { form, mine } = context;
  const input = inputOf(context, slot);
  const isUnused = isIdle(context, slot, given);
  if (slot.name in given) return chipOf(slot, given[slot.name], isUnused ? "idle" : "given");
  if (isUnused) return;
  if (slot.mine && slot.mine in mine) return { slot, text: mine[slot.mine], state: "mine" };
  if (input.more || (input.onlyFor && slot.role !== "at")) return;
  if (slot === subjectOf(form) && isRowReplaced(form, given)) return;

  const isNeeded =
    slot.type === "number"
      ? !NEUTRAL.includes(input.default) ||
        (!input.optional && (slot.mine || slot === form.slots[0]))
      : slot === subjectOf(form) && !input.optional;
  return { slot, text: input.default, state: isNeeded ? "missing" : "assumed" };
}

/** @param {FormContext} context @param {Reading} reading @returns {Question} */
export function calculatorQuestion(context, reading) {
  const { form } = context;
  const { given } = reading;
  const spec = /** @type {CalculatorSpec} */ (context.spec);
  const inMode = inputsOf(spec, modeOf(spec, given));
  const all = form.slots
    .filter((slot) => inMode.includes(inputOf(context, slot)))
    .flatMap((slot) => chipFor(context, slot, given) ?? []);

  const isInput = (/** @type {Wanted} */ { name }) =>
    all.some(({ slot, state }) => slot.name === name && state !== "assumed");
  // An input that may be left out was given for the results that it bears on.
  const extras = all.filter(({ slot, state }) => {
    const { optional, more, onlyFor } = inputOf(context, slot);
    const isAside = onlyFor && slot.decides?.includes(form.wanted[0].name) === false;
    return state === "given" && ((optional && more) || isAside);
  });
  const served = form.wanted.filter(
    ({ name, bar }) => !bar && extras.some(({ slot }) => slot.decides?.includes(name)),
  );
  const results = [
    ...new Set([...reading.wanted, ...served, ...form.wanted.filter(({ bar }) => !bar)]),
  ].filter((wanted) => !isInput(wanted));
  const isRolled = (/** @type {Slot} */ { onlyRolls }) => onlyRolls?.every((roll) => roll in given);
  const decides = (/** @type {Chip} */ { slot, given }, /** @type {Wanted} */ { name }) =>
    given || (!isRolled(slot) && (slot.decides?.includes(name) ?? true));
  const gaps = all.filter(({ state }) => state === "missing");
  // Once all is rolled, a chance that nobody asked for is not worth asking more for.
  const isPast = (/** @type {Wanted} */ wanted) =>
    wanted.isChance &&
    !reading.wanted.includes(wanted) &&
    gaps.some((gap) => decides(gap, wanted)) &&
    all.some(({ slot }) => slot.isRoll) &&
    all.every(({ slot, given }) => given || !slot.isRoll);
  const headline = results.find((wanted) => !isPast(wanted)) ?? results[0] ?? form.wanted[0];
  // A result that rests on an unasked gap is left out, and so is the gap.
  const shown = results.filter(
    (wanted) => wanted === headline || !gaps.some((gap) => decides(gap, wanted)),
  );
  const chips = all
    .filter((chip) => (gaps.includes(chip) ? [headline] : shown).some((w) => decides(chip, w)))
    .map((chip) => (gaps.includes(chip) ? { ...chip, text: "" } : chip));

  const taken = chips.filter(({ state }) => state === "given" || state === "mine");
  const inputsBy = (/** @type {(chip: Chip) => string} */ textOf) =>
    Object.fromEntries(taken.map((chip) => [chip.slot.name, textOf(chip)]));
  const hasRange = taken.some((chip) => chip.given?.upTo);
  return {
    reading,
    chips,
    inputs: inputsBy(({ text }) => text),
    upTo: hasRange ? inputsBy(({ text, given }) => given?.upTo ?? text) : undefined,
    shown,
    isComplete: !reading.unplaced.length && !chips.some(({ state }) => state === "missing"),
  };
}
