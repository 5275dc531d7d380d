// Finds the rows and the columns that a table's reading asks for.

import { folded } from "../../folding.js";
import { isAny } from "../../language-words.js";
import { hasDigit, wordsOf } from "../../words.js";
import { chipOf, givesOwnName, ROW } from "../slots.js";
import { isInWords, isOfFigures, rowsAtEnd, testOf, textsIn } from "./rows.js";

/** @param {Wanted} column @param {number} row */
export const formulaNumbers = (column, row) => column.uses?.[row] ?? [];

/**
 * Nothing, if it compares or ranks what are not all figures.
 * @param {QuestionForm} form @param {Record<string, Given>} given
 * @param {Slot[]} conditions @param {string[]} numbers Those for formulas.
 */
function rowsFitting(form, given, conditions, numbers) {
  // `over 3 gp` would leave out `10 gp or more`.
  const isCompared = (/** @type {Slot} */ { name }) => given[name].compare || given[name].upTo;
  if (conditions.some((slot) => isCompared(slot) && !isOfFigures(form, slot))) return;
  const denied = conditions.filter(({ name }) => given[name].isDenied);
  if (denied.some((slot) => slot.type === "option" && !textsIn(form, slot))) return;
  const [ranked, second] = conditions.filter(({ name }) => given[name].extreme);
  const tests = conditions.filter((s) => s !== ranked).map((s) => testOf(form, s, given[s.name]));
  // With nothing else to go by, the row is the one whose formula needs these numbers.
  if (!conditions.length)
    tests.push((row) => form.wanted.some((column) => takesAll(column, row, numbers)));
  // A grid has one formula, in place of rows.
  const every = Array.from({ length: form.slots[0].options?.length || 1 }, (_, row) => row);
  const rows = every.filter((row) => tests.every((test) => test(row)));
  // Among figures, an empty cell may mean none, or any.
  if (!rows.length && denied.some(({ spans }) => spans?.includes(null))) return;
  if (!ranked) return rows;
  const canRank = !second && !numbers.length && rows.length > 1 && isOfFigures(form, ranked);
  return canRank ? rowsAtEnd(rows, ranked, given[ranked.name]) : undefined;
}

/**
 * Whether its answer is how many rows fit.
 * @param {Reading} reading @param {Slot[]} slots Those that are given.
 * @param {number} count @param {boolean} isLookUp
 */
function asksForList({ form, given, wanted, seeksOne }, slots, count, isLookUp) {
  if (ROW in given || (form.lookUp && form.lookUp in given && count < 2)) return false;
  const isRanked = slots.some(({ name }) => given[name].extreme);
  const isOfRow = isLookUp && (form.lookUp || wanted.length > 0);
  if (count === 1 && (isOfRow || isRanked || seeksOne)) return false;
  // With no facet to open, a number that no row has is a look-up that failed.
  if (!count && isLookUp) return slots.every((slot) => slot.facet);
  return slots.every((slot) => slot.facet || slot.options || isOfFigures(form, slot));
}

/** Nothing, if the table cannot use all that the reading gives. @param {FormContext} context @param {Reading} reading @returns {Question | undefined} */
export function tableQuestion(context, reading) {
  const { form, given } = reading;
  const slots = form.slots.filter(({ name }) => name in given);
  const conditions = slots.filter((slot) => slot.spans || slot.options);
  const numbers = slots.filter((slot) => !conditions.includes(slot)).map(({ name }) => name);
  const rows = rowsFitting(form, given, conditions, numbers);
  // `fastest when mounted` is not ranked by the plain speed.
  const ranked = slots.find(({ name }) => given[name].extreme);
  if (!rows || (ranked && reading.wanted.some((column) => isSortOf(column, ranked)))) return;
  const chips = slots.map((slot) => chipOf(slot, given[slot.name]));
  const isComplete = () =>
    !reading.unplaced.length && chips.every(({ state }) => state !== "missing");
  const question = { reading, chips, inputs: {}, shown: [], rows };

  const isNamed = ROW in given;
  const isLookUp = conditions.every(
    (slot) => slot.spans && !given[slot.name].compare && !given[slot.name].upTo,
  );
  const isInDoubt = () => slots.some((slot) => isInWords(form, slot, given[slot.name]));
  if (asksForList(reading, slots, rows.length, isLookUp))
    return isInDoubt() ? undefined : { ...question, isList: true, isComplete: isComplete() };
  if (!rows.length && isInDoubt()) return;
  const isNarrowed = conditions.some((s) => s.name !== ROW && !s.mine && s.name !== form.lookUp);
  if (isNamed && (!rows.length || isNarrowed)) return;
  if (rows.length !== 1) {
    return isNamed || (isLookUp && !rows.length) ? { ...question, isComplete: false } : undefined;
  }

  const shown = columnsShown(form, reading, rows[0], numbers);
  if (!shown) return;
  const { gaps, isWorked } = gapsInFormula(context, given, shown[0], rows[0]);
  chips.push(...gaps);
  const known = chips.filter(({ slot, text }) => isWorked && slot.mine && text);
  const inputs = Object.fromEntries(known.map(({ slot, text }) => [slot.name, text]));
  return { ...question, inputs, shown, isComplete: isComplete() };
}

/** Whether a cell's formulas have a use for all of some numbers. @param {Wanted} column @param {number} row @param {string[]} numbers */
const takesAll = (column, row, numbers) =>
  numbers.every((name) => formulaNumbers(column, row).some((names) => names.includes(name)));

/**
 * The cells without which a figure would mislead: a javelin's `Throw range` beside its `Range`, and
 * the `Quantity` that a cost is for.
 * @param {QuestionForm} form @param {Wanted} column @param {number} row
 */
export function qualifiersOf(form, { label, texts }, row) {
  if (!hasDigit(texts?.[row])) return [];
  return form.wanted.filter((other) => {
    const text = other.texts?.[row];
    if (isAny(folded(other.label), "qualifiers")) return text && text !== "1";
    return text && isSortOf(other, { label });
  });
}

/** As `Thrown range` is of `Range`. @param {Wanted} column @param {{label: string}} plainer */
const isSortOf = (column, { label }) =>
  !column.isPart && folded(column.label).endsWith(` ${folded(label)}`);

/**
 * Nothing, if no column has a use for the numbers that are given.
 * @param {QuestionForm} form @param {Reading} reading @param {number} row @param {string[]} numbers
 */
function columnsShown(form, reading, row, numbers) {
  const { given, wanted, isTied } = reading;
  const filled = (/** @type {Wanted[]} */ columns) => columns.filter(({ texts }) => texts?.[row]);
  // Of columns that fit alike, as `Weapon range` and `Range normal` do, a figure comes first.
  const isFigure = (/** @type {Wanted} */ { texts }) => Number(hasDigit(texts?.[row]));
  // Then `Maximum range` comes before `Minimum range`.
  const isMost = (/** @type {Wanted} */ { label }) => Number(isAny(wordsOf(label)[0], "highest"));
  const order = (/** @type {Wanted} */ a, /** @type {Wanted} */ b) =>
    isFigure(b) - isFigure(a) || isMost(b) - isMost(a);
  const asked = isTied ? filled(wanted).sort(order) : filled(wanted);
  const shown = asked.length ? asked : wanted;
  if (!numbers.length) {
    const ranked = form.wanted.filter(({ name }) => given[name]?.extreme);
    const keys = form.wanted.filter(({ isKey, name }) => isKey && !(name in given));
    const usual = givesOwnName(reading) ? form.wanted : keys;
    if (!shown.length) return filled(ranked.length ? ranked : usual);
    const others = qualifiersOf(form, shown[0], row);
    // `speed when mounted` asks for the `Mounted speed`.
    const lead = others.find((each) => !isTied && shown.includes(each) && isSortOf(each, shown[0]));
    return [...new Set([lead ?? shown[0], ...others, ...shown])];
  }
  const offered = shown.length
    ? shown
    : [...form.wanted].sort((a, b) => Number(b.isKey ?? 0) - Number(a.isKey ?? 0));
  const column = offered.find((each) => takesAll(each, row, numbers));
  return column && [column];
}

/**
 * A chip for each number that a cell's formula needs and was not given, and whether to work it out.
 * @param {FormContext} context @param {Record<string, Given>} given
 * @param {Wanted | undefined} column @param {number} row
 */
function gapsInFormula({ form, mine }, given, column, row) {
  // Of a cell's alternatives, the one that the question says most about.
  const countGiven = (/** @type {string[]} */ names) =>
    names.filter((name) => name in given).length;
  const [needed = []] = column
    ? [...formulaNumbers(column, row)].sort((a, b) => countGiven(b) - countGiven(a))
    : [];
  const isWorked =
    countGiven(needed) > 0 || (needed.length > 0 && needed.every((name) => name in mine));
  /** @type {Chip[]} */
  const gaps = form.slots
    .filter(({ name }) => needed.includes(name) && !(name in given))
    .map((slot) =>
      isWorked && slot.name in mine
        ? { slot, text: mine[slot.name], state: "mine" }
        : { slot, text: "", state: isWorked ? "missing" : "assumed" },
    );
  return { gaps, isWorked };
}
