// What to ask gamerules for a question, and which figures of the replies to show.

import { _ } from "../page/language.js";
import { ROW } from "./grammar/slots.js";

const MOST_FIGURES = 3;

/** @typedef {{do: string, inputs: Inputs} & Record<string, unknown>} Request */
/** @typedef {Pick<Answer, "shown" | "errors" | "charts">} Reply */

/** Nothing, where the site has the figure already. @param {Question} question @returns {Request[]} */
export function requestsFor({ reading: { form }, inputs, upTo, rows = [], shown, isComplete }) {
  if (!isComplete) return [];
  if (form.kind === "calculator") {
    return [inputs, ...(upTo ? [upTo] : [])].map((each) => ({
      do: "answer",
      calculator: form.id,
      inputs: each,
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
  return ofForm(question, replies).slice(0, MOST_FIGURES);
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
function tableFigures({ reading: { form, given, wanted }, rows = [], shown, isList }, [reply]) {
  const [names] = form.slots;
  const nameOf = (/** @type {number} */ row) => ({
    name: "row",
    label: names.label,
    text: names.options?.[row]?.names[0] ?? "",
  });
  if (isList) {
    const isTie = rows.length <= MOST_FIGURES && Object.values(given).some((each) => each.extreme);
    const count = { name: "count", label: form.title, text: String(rows.length) };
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
  return [...row, ...filled];
}
