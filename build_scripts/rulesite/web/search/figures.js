// What to ask gamerules for a question, and which figures of the replies to show.

import { _ } from "../page/language.js";
import { givesOwnName, ROW } from "./grammar/slots.js";

const MOST_FIGURES = 3;

/** @typedef {{do: string, inputs: Inputs} & Record<string, unknown>} Request */
/** @typedef {Pick<Answer, "shown" | "errors" | "charts">} Reply */

/** `3 sixes` needs no number of dice, but the usual number could be too few to show them. @param {QuestionForm} form @param {Inputs} inputs */
function largestPools({ slots }, inputs) {
  const isCounted = (/** @type {string} */ roll) =>
    roll in inputs && slots.some((slot) => slot.name === roll && slot.isCounted);
  const pools = slots.filter(
    (s) => s.bounds?.[1] && s.onlyRolls?.length && s.onlyRolls.every(isCounted),
  );
  return Object.fromEntries(pools.map(({ name, bounds }) => [name, String(bounds?.[1])]));
}

/** Nothing, where the site has the figure already. @param {Question} question @returns {Request[]} */
export function requestsFor({ reading: { form }, inputs, upTo, rows = [], shown, isComplete }) {
  if (!isComplete) return [];
  if (form.kind === "calculator") {
    return [inputs, ...(upTo ? [upTo] : [])].map((each) => ({
      do: "answer",
      calculator: form.id,
      inputs: { ...largestPools(form, each), ...each },
    }));
  }
  if (!Object.keys(inputs).length) return [];
  const row = form.slots[0].options?.[rows[0]]?.id ?? "";
  return [{ do: "cell", table: form.id, row, column: shown[0].name, inputs }];
}

/** The headline first. @param {Question} question @param {Reply[]} replies One for each request. @returns {Figure[]} */
export function figuresOf(question, replies) {
  if (!question.isComplete || replies.some(({ errors }) => errors)) return [];
  const ofForm = question.reading.form.kind === "table" ? tableFigures : calculatorFigures;
  const [figures, { measure }] = [ofForm(question, replies), question.reading];
  const all = measure
    ? ledBy(figures, measure, measuresOf(question, replies, figures[0]))
    : figures;
  return all.slice(0, MOST_FIGURES);
}

const MEASURED = {
  mean: (/** @type {string} */ label) => _("{label}: average", { label }),
  lowest: (/** @type {string} */ label) => _("{label}: lowest", { label }),
  highest: (/** @type {string} */ label) => _("{label}: highest", { label }),
  span: (/** @type {string} */ label) => label,
};

/**
 * Some figures, led by a measure of the first. Nothing, if dice do not decide it.
 * @param {Figure[]} figures @param {keyof Measures} measure @param {Measures | undefined} measures
 */
export function ledBy([first, ...others], measure, measures) {
  const text = measures?.[measure];
  if (!first || !text) return [];
  const led = { ...first, name: measure, label: MEASURED[measure](first.label), text };
  return text === first.text ? [first, ...others] : [led, first, ...others];
}

/** @param {Question} question @param {Reply[]} replies @param {Figure | undefined} headline */
function measuresOf({ shown: [column], rows }, [reply, other], headline) {
  if (rows) return column.measures?.[headline?.text ?? ""];
  return other ? undefined : reply.charts?.find(({ title }) => title === headline?.label)?.measures;
}

/** @param {Reply} reply @param {Wanted} wanted @returns {Figure | undefined} */
function figureIn({ shown, charts }, { name, label, bar }) {
  if (!bar) return shown?.find((each) => each.name === name);
  const found = charts
    ?.find(({ title }) => title === bar[0])
    ?.bars.find((each) => each.label === bar[1]);
  return found && { name: "chance", label, text: found.text };
}

/** @param {Question} question @param {Reply[]} replies @returns {Figure[]} */
function calculatorFigures({ shown, reading }, [low, high = low]) {
  const figures = shown.flatMap((wanted) => {
    const [from, to] = [low, high].map((reply) => figureIn(reply, wanted));
    if (!from || !to) return [];
    if (from.text === to.text) return [from];
    // Two ranges, or two names, make no range.
    const isFigure = [from, to].every(({ text }) => /^\P{L}+$/u.test(text));
    return isFigure
      ? [{ ...from, text: _("{low} to {high}", { low: from.text, high: to.text }) }]
      : [];
  });
  // No other result stands in for the one that was asked for.
  const isAnswered =
    !reading.wanted.length ||
    reading.wanted.some(
      (wanted) => figureIn(low, wanted)?.label === figures[0]?.label && figures.length,
    );
  return isAnswered ? figures : [];
}

/** @param {Question} question @param {Reply[]} replies @returns {Figure[]} */
function tableFigures({ reading, rows = [], shown, isList }, [reply]) {
  const { form, given, wanted } = reading;
  const [names] = form.slots;
  const nameOf = (/** @type {number} */ row) => ({
    name: "row",
    label: names.label,
    text: names.options?.[row]?.names[0] ?? "",
  });
  if (isList) {
    const isTie = rows.length <= MOST_FIGURES && Object.values(given).some((each) => each.extreme);
    const count = { name: "count", label: _("Matches"), text: String(rows.length) };
    return isTie ? rows.map(nameOf) : [count];
  }
  const cells = shown.map(({ name, label, texts }, at) => ({
    name,
    label,
    text: (at || !reply ? texts?.[rows[0]] : reply.shown?.[0].text) ?? "",
  }));
  const row = ROW in given || !names.options?.length ? [] : [nameOf(rows[0])];
  const filled = cells.filter(({ text }) => text);
  if (wanted.length || reply) return filled.length ? [...filled, ...row] : [];
  return givesOwnName(reading) ? filled : [...row, ...filled];
}
