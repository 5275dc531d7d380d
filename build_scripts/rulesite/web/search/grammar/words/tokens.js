// Splits a question, or a name, into words, numbers and signs.

import { fromReader } from "../../../page/language.js";
import { folded } from "../../folding.js";
import { isAny, wordsFor } from "../../language-words.js";
import { anyOf, withSigns } from "./signs.js";

const NUMBER = String.raw`(?:\d+ )?\d+/\d+|\d+(?:[.,]\d+)*|(?<!\w)\.\d+`;
// In `4+1` and `4 + 1` the sign joins. In `4 +1` it belongs to the second number.
const SUM = `(?:${NUMBER})(?:(?:[-+] ?| [-+] )(?:${NUMBER})(?![dw]\\d))*`;
const TOKEN = new RegExp(
  String.raw`(?<dice>\b\d*[dw]\d+)|(?<sum>(?:[-+] ?)?${SUM})|[\p{L}\p{M}]+|[<>]=?|(?<orMore>(?:(?<=\d)|(?<=\d(?:["”]| ?\p{L}{1,6}))(?!.\p{L}))\+(?! ?\p{L}+ ?\d))|(?<stop>[,;?!.¿¡])|[-+/&=:()%"“”„«»\s_]|(?<other>.)`,
  "gu",
);
const TERM = new RegExp(`([-+]?) ?(${NUMBER})`, "g");

/** NaN where it could mean two things, as `1.250` could. @param {string} typed */
function numberIn(typed) {
  const text = fromReader(typed);
  const fraction = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  if (/^[1-9]\d{0,2}\.\d\d0$/.test(text) || text.length > 15) return NaN;
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(",", ""));
  return text === "00" ? 100 : Number(text.replace(",", "."));
}

/** Without the noise of binary fractions. @param {number} number */
export const numberText = (number) => String(Number(number.toPrecision(15)));

/** @param {string} text @returns {Token} */
function numberToken(text) {
  const terms = [...text.matchAll(TERM)];
  const number = terms.reduce((sum, [, sign, n]) => sum + (sign === "-" ? -1 : 1) * numberIn(n), 0);
  const word = text.replaceAll(" ", "");
  const [low, high] = /^\d+ ?- ?\d+$/.test(text) ? text.split("-").map(Number) : [];
  const ends = low < high ? [low, high] : undefined;
  return Number.isFinite(number)
    ? { text, word, number, ends, isSigned: /^[-+]/.test(text) }
    : { text, word };
}

/** @type {RegExp[] | undefined} */
let sharings;

/** `a and b are both 5` as `a 5, b 5`. @param {string} text */
function withNumberForEach(text) {
  if (!text.split(" ").some((word) => isAny(word, "both"))) return text;
  if (!sharings) {
    const [and, both, filler] = /** @type {const} */ (["and", "both", "filler"]).map((name) =>
      anyOf(wordsFor(name)),
    );
    const pair = `(?<!\\p{L})(\\p{L}+) ${and} (\\p{L}+) (?:${filler} ){0,2}`;
    const number = `([-+]?(?:${NUMBER}))`;
    sharings = [
      `${pair}${both} (?:${filler} )?${number}`,
      `${both} ${pair}${number}`,
      `${pair}${number} ${both}(?! \\p{L})`,
    ].map((pattern) => new RegExp(pattern, "u"));
  }
  return sharings.reduce((sofar, pattern) => sofar.replace(pattern, "$1 $3, $2 $3"), text);
}

/** The words that a sign such as `<=` was put in for, to quote to the reader. @param {string} found @param {string} text */
function asTyped(found, text) {
  const sign = /** @type {const} */ ([">=", "<=", ">", "<"]).find((each) => each === found);
  return (sign && folded(text).match(new RegExp(anyOf(wordsFor(sign)), "u"))?.[0]) ?? found;
}

/** @param {string} text @returns {Token[]} */
export function tokensOf(text) {
  /** @type {Token[]} */
  const tokens = [];
  let isAfterBreak = false;
  for (const { 0: found, groups = {}, index, input } of withNumberForEach(withSigns(text)).matchAll(
    TOKEN,
  )) {
    const isEnding =
      isAny(found, "ordinalEndings") &&
      /\d/.test(input[index - 1] ?? "") &&
      tokens.at(-1)?.number !== undefined;
    const isKept = groups.dice || groups.sum || groups.other || /^[\p{L}<>]/u.test(found);
    if (groups.stop) isAfterBreak = true;
    else if (groups.orMore) tokens.push({ text: "+", word: ">=" });
    else if (isEnding) tokens[tokens.length - 1].isOrdinal = true;
    else if (isKept) {
      // Some games write a level of 2 as `Pilot-2`.
      const isHyphenated =
        found[0] === "-" &&
        /\p{L}/u.test(input[index - 1] ?? "") &&
        !isAny(tokens.at(-1)?.word, "modifier");
      const vague = found === ">=" && wordsFor("better").find((it) => folded(text).includes(it));
      const marks = { isDice: Boolean(groups.dice), isVague: Boolean(vague) };
      const plain = { text: vague || asTyped(found, text), word: found, ...marks };
      const token = groups.sum && !isHyphenated ? numberToken(found) : plain;
      tokens.push({ ...token, isAfterBreak: isAfterBreak || isAny(found, "asks", "if") });
      isAfterBreak = isAny(found, "and");
    }
  }
  return tokens;
}
