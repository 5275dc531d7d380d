// Finds the rows of a table that fit what a question gives.

import { folded } from "../../folding.js";
import { isAny } from "../../language-words.js";
import { isWithin } from "../slots.js";

/** @param {Slot} slot @param {number} row */
const figureAt = ({ spans }, row) => spans?.[row]?.[0] ?? NaN;

/** Whether a column can be compared: each cell is one figure, or empty. @param {QuestionForm} form @param {Slot} slot */
export function isOfFigures(form, slot) {
  const [texts, { spans = [] }] = [textsIn(form, slot), slot];
  const isFigure = (/** @type {number} */ row) => spans[row] && spans[row][0] === spans[row][1];
  return spans.length > 0 && Boolean(texts?.every((text, row) => !text || isFigure(row)));
}

/** Whether a cell that has no value names this number, as `0 or 5` does. @param {QuestionForm} form @param {Slot} slot @param {Given} given */
export function isInWords(form, slot, { text }) {
  const [texts, { spans }] = [textsIn(form, slot) ?? namesIn(form, slot), slot];
  return texts.some((cell, row) => spans && !spans[row] && cell?.match(/\d+/g)?.includes(text));
}

/** @param {QuestionForm} form @param {Slot} slot */
export const textsIn = ({ wanted }, { name }) =>
  wanted.find((column) => column.name === name)?.texts;

/** The first column is not among those that can be asked for. @param {QuestionForm} form @param {Slot} slot */
const namesIn = ({ slots: [rows] }, { label }) =>
  (label === rows.label && rows.options?.map(({ names }) => names[0])) || [];

/** As an empty cell does, a dash or `None`. @param {string} text */
const saysNone = (text) => /^[-–—]*$/.test(text) || isAny(folded(text), "no", "none");

/** @param {QuestionForm} form @param {Slot} slot @param {Given} given @returns {(row: number) => boolean} */
export function testOf(form, slot, { text, upTo, choices, compare, isDenied }) {
  if (isDenied && slot.type === "option")
    return (row) => saysNone(textsIn(form, slot)?.[row] ?? "");
  if (slot.spans) {
    const [number, spans] = [Number(text), slot.spans];
    return (row) => {
      const figure = figureAt(slot, row);
      if (upTo) return isWithin([number, Number(upTo)], figure);
      if (!compare) return isWithin(spans[row], number);
      return (
        (compare.endsWith("=") && figure === number) ||
        (compare[0] === "<" ? figure < number : figure > number)
      );
    };
  }
  const ids = choices ?? [text];
  const options = slot.options ?? [];
  const rows = new Set(
    options.flatMap(({ id, rows }, at) => (ids.includes(id) ? (rows ?? at) : [])),
  );
  return (row) => rows.has(row);
}

/** Those of some rows that have a column's highest or lowest figure. @param {number[]} rows @param {Slot} slot @param {Given} given */
export function rowsAtEnd(rows, slot, { extreme }) {
  const figures = rows.map((row) => figureAt(slot, row)).filter(Number.isFinite);
  const end = extreme === "highest" ? Math.max(...figures) : Math.min(...figures);
  return rows.filter((row) => figureAt(slot, row) === end);
}
