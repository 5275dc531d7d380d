// Tells a formula of dice from other words, and lays out the plainest for a roll without Python.
// gamerules reads all the rest. tests/browser/test_dice.py holds the two to the same answers.

import { _ } from "../page/language.js";

const DICE = /(?<![a-z\d])(\d*)[dw](\d+|%|f(?![a-z]))/gi;
const FORMULA_WORDS =
  /^(d|w|df|x|k|[kd][hl]|ro?|count|matches|min|max|sum|floor|ceil|round|abs|and|or)$/;

/** `2D`, `２Ｄ６` and `2к6` as `2d6`. @param {string} text */
export const withSides = (text) =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?:(?<!\p{L})[кд]|(?<=\d)[КД])(?=\d)/gu, "d")
    .replace(/\b(\d+)D(?![\w%(])/g, "$1d6");

/** The formula that a query is, or "". `4d6 vs 3d6` asks whether the first rolls higher. @param {string} query */
export function formulaIn(query) {
  const text = withSides(query)
    .trim()
    .replace(/^(roll|odds|chance)( of| for)? +/i, "")
    .replace(/[−–]/g, "-");
  const sides = text.split(/ +(?:vs\.?|versus|against) +/i);
  const formula = sides.join(" > ");
  const words =
    formula
      .toLowerCase()
      .replace(/df(?=[a-z])/g, "df ")
      .match(/\p{L}+/gu) ?? [];
  // `max 5d12` lacks its brackets, and is more likely a question than a formula.
  const isWhole =
    /[\w)!%]$/.test(formula) && !/[\d)] +(\d|[dw]\d)|\bm(in|ax)\b(?! *\()/i.test(formula);
  const hasDice = sides.length < 3 && sides.every((side) => side.match(DICE));
  // `d8 or d10` asks which is better, where `d8 > 4 or d10 > 4` is a test.
  const isChoice = words.some((word) => /^(and|or)$/.test(word)) && !/[<>=]/.test(formula);
  return hasDice && isWhole && !isChoice && words.every((word) => FORMULA_WORDS.test(word))
    ? formula
    : "";
}

/** @param {string} count @param {string} die @param {DiceBox} box @returns {AddedDice | string} Or why there are none. */
function diceOf(count, die, { odd, mostDice, mostSides, mostTotal }) {
  const size = count ? Number(count) : 1;
  const known = odd[die.toUpperCase()];
  const sides = known ? Math.max(...known.faces) : Number(die);
  if (size > mostDice) return _("A roll has at most {most} dice of a kind.", { most: mostDice });
  if (sides < 1 || sides > mostSides) return _("A die has 1 to {most} sides.", { most: mostSides });
  if (size * sides > mostTotal)
    return _("Dice of a kind may total at most {most}.", { most: mostTotal });
  const faces = Array.from({ length: sides }, (_face, at) => at + 1);
  const label = size + (known?.label.slice(1) ?? `d${sides}`);
  return { ...(known ?? { faces, times: 1 }), count: size, label };
}

/** Why a formula is past the limits, or "". @param {string} formula @param {DiceBox} box */
export function refusalOf(formula, box) {
  const read = [...formula.matchAll(DICE)].map(([, count, die]) => diceOf(count, die, box));
  return read.find((each) => typeof each === "string") ?? "";
}

/** A kit for plain dice and whole numbers, added or taken away. @param {string} formula @param {DiceBox} box @returns {Kit | undefined} */
export function plainKit(formula, box) {
  /** @type {Sum} */
  const sum = { dice: [], plus: 0 };
  for (const term of formula.split(/(?=[-+])/)) {
    const found = /^([-+]?) *(?:(\d{1,9})|(\d*)[dw]([1-9]\d*|%|f)) *$/i.exec(term);
    if (!found) return;
    const [, sign, number, count, die] = found;
    const times = sign === "-" ? -1 : 1;
    const dice = number ? undefined : diceOf(count, die, box);
    if (typeof dice === "string") return;
    if (dice) sum.dice.push({ ...dice, times });
    else sum.plus += times * Number(number);
  }
  return { sum };
}
