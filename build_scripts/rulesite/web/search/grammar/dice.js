// Turns a question about dice into a formula: `chance of 15+ on 4d6 drop lowest`.

import { fromReader } from "../../page/language.js";
import { isAny, wordsFor } from "../language-words.js";
import { MEASURE_WORDS, measureIn } from "./measures.js";
import { anyOf, withSigns } from "./words/signs.js";

const DIE = String.raw`\d*[dw](?:\d+|f|%)`;
const HAS_DICE = new RegExp(`(?<!\\p{L})(?:${DIE}|\\d+d(?!\\p{L}))`, "u");
const SIGN = "(?:[<>]=?|=)";
// Only the dice may follow it: `15`, or `a 15 on 3d6`.
const LAST_NUMBER = `(?:\\p{L}+ )?\\d+(?: *$| (?:\\p{L}+ )+${DIE})`;
const KEEPING = /** @type {const} */ (["kh", "kl", "dh", "dl"]);

/** @param {string} pattern */
const everywhere = (pattern) => new RegExp(pattern, "gu");

/** Whether a formula means the same without the word. @param {string} word */
const isSpare = (word) =>
  isAny(
    word,
    "filler",
    "generic",
    "chance",
    "roll",
    "dice",
    "acts",
    "got",
    "succeeds",
    ...MEASURE_WORDS,
  ) && !isAny(word, "unsure", "fails");

/** Inside brackets, a comma parts two arguments. @param {string} query */
export const inPlainFigures = (query) => (query.includes("(") ? query : fromReader(query));

/** With signs, and `two d6` or `2 six sided` as `2d6`. The 61 of `61 d66` is no count. @param {string} text */
function withCounts(text) {
  const spelt = new RegExp(`(${anyOf(wordsFor("numbers"))}) (?=[dw]\\d)`, "giu");
  return withSigns(text.replace(spelt, "$1_"))
    .replace(/(\d)[ _]([dw]\d+)'?s\b/g, "$1$2")
    .replace(/(?<=\d)_/g, "")
    .replace(everywhere(`(?:(\\d+) )?(\\d+)[- ]${anyOf(wordsFor("sided"))}`), "$1d$2");
}

/** @param {string} text */
function withModifiers(text) {
  const kept = KEEPING.reduce(
    (sofar, sign) =>
      sofar.replace(
        everywhere(`(${DIE}),? ${anyOf(wordsFor(sign))}(?: (\\d+)(?![\\d+]| ${SIGN}))?`),
        `$1${sign}$2`,
      ),
    text.replace(
      everywhere(`${anyOf(wordsFor("!"))} (${DIE})|(${DIE}) ${anyOf(wordsFor("!"))}`),
      "$1$2!",
    ),
  );
  return /** @type {const} */ ([
    ["best", "kh1"],
    ["worst", "kl1"],
  ]).reduce((sofar, [name, sign]) => {
    const word = everywhere(anyOf(wordsFor(name)));
    const single = /(?<![\p{L}\d])1?([dw]\d+)(?![\p{L}\d])/gu;
    const isClear = word.test(sofar) && sofar.match(single)?.length === 1;
    return isClear ? sofar.replace(word, "").replace(single, `2$1${sign}`) : sofar;
  }, kept);
}

/**
 * The formula, or two where `vs 45` could mean over or under. gamerules has the last word on
 * whether it is one, so a word that is left over ends in its message and in no figure.
 * @param {string} query @returns {string[]}
 */
export function diceIn(query) {
  const signed = withCounts(inPlainFigures(query));
  if (!HAS_DICE.test(signed)) return [];
  return faceOrTotal(signed).flatMap(formulasIn);
}

/** How many dice the first pool has, and how many sides. @param {string} text */
const poolIn = (text) => (/(\d+)[dw](\d+)/.exec(text) ?? []).slice(1).map(Number);

/** `a 6 on 3d6` may ask about one die or the total. The likelier is first. @param {string} signed */
function faceOrTotal(signed) {
  const pattern = `(>= )?${anyOf(wordsFor("one"))} (\\d+)(?![\\d+dw]| ${SIGN})`;
  const [asked, least, face] = new RegExp(pattern, "u").exec(signed) ?? [];
  const [count, sides] = poolIn(signed);
  if (!(asked && count > 1 && Number(face) <= sides)) return [signed];
  const ofOneDie = signed.replace(asked, `>= 1 ${face}`);
  if (Number(face) < count) return [ofOneDie];
  return least || count > 2 ? [ofOneDie, signed] : [signed, ofOneDie];
}

const anyMeasure = () => anyOf(MEASURE_WORDS.flatMap(wordsFor));

/** `highest of 2d20` is one die, and no end of their total. @param {string} text */
function picksOneDie(text) {
  const end = anyOf([...wordsFor("highest"), ...wordsFor("lowest")]);
  const one = anyOf([wordsFor("of")[0], ...wordsFor("dice")]);
  const average = anyOf(wordsFor("average"));
  return everywhere(`(?<!${anyMeasure()} \\p{L}+ )${end} ${one}|${average} ${end}`).test(text);
}

/** `5d6 difficulty 2` counts dice by a game's own rule, and is no total. @param {string} signed */
function isPoolTest(signed) {
  const aims = anyOf([...wordsFor("reaches"), ...wordsFor("against"), ...wordsFor("opponent")]);
  const [, target] = new RegExp(`${aims} (?:\\p{L}+ )?(\\d+)(?![\\ddw])`, "u").exec(signed) ?? [];
  const [count, sides] = poolIn(signed);
  return count > 2 && Number(target) <= Math.max(count, sides);
}

/** @param {string} signed @returns {string[]} */
function formulasIn(signed) {
  if (isPoolTest(signed)) return [];
  // Percentile dice are as often rolled under.
  const isPercentile = /[dw](100|%)/.test(signed);
  const reaching = isPercentile ? "~" : ">=";
  const modified = withModifiers(signed);
  if (picksOneDie(modified)) return [];
  const joint = anyOf([...wordsFor("and"), ...wordsFor("or")]);
  const text = modified
    .replace(
      everywhere(`${anyOf(wordsFor("if"))}(?= \\p{L}+ ${anyOf(wordsFor("roll"))} ${DIE})`),
      "",
    )
    .replace(everywhere(`${anyMeasure()}(?:/| ${joint} )${anyMeasure()}`), "")
    .replace(/[?¿]|(?<= )%|(?<=\p{L})\/(?=\p{L}{2})|,(?= )(?![^(]*\))/gu, " ")
    .replace(everywhere(anyOf(wordsFor("="))), "=")
    .replace(everywhere(`${anyOf(wordsFor("of"))} (?=[-+]\\d+$)`), "= ")
    .replace(everywhere(anyOf(wordsFor("beats"))), ">")
    .replace(everywhere(`${anyOf(wordsFor("reaches"))}(?= ${LAST_NUMBER})`), reaching)
    .replace(everywhere(anyOf(wordsFor("against"))), "~")
    .replace(everywhere(`${anyOf(wordsFor("opponent"))}(?= ?\\d)`), "~")
    .replace(/(?<![\p{L}\d])\p{L}+(?![\p{L}\d(%])/gu, (word) => (isSpare(word) ? "" : word))
    .replace(/(\d)\+(?= *$| +\d*[dw]\d)(?<![dw]\d+\+)/, "$1 >=")
    .replace(/(\d)-(?= *$| +\d*[dw]\d)(?<![dw][-+\d]+)/, asksChance(signed) ? "$1 <=" : "$&")
    .replace(/~ *~/, "~")
    .replace(/ +/g, " ")
    .trim();
  const [, low, high, pool] = /^(\d+)-(\d+) (\d*[dw]\d+(?: ?[-+] ?\d+)?)$/.exec(text) ?? [];
  if (pool && asksChance(signed)) {
    // `5-6 on 4d6` may be asked of each die.
    const [count = 1, sides] = poolIn(pool);
    const isOfTotal = Number(low) < Number(high) && (count === 1 || Number(high) > sides);
    return isOfTotal ? [`${low} <= ${pool} <= ${high}`] : [];
  }
  const formula = [
    // `at least one 6 on 3d6`
    [`^(${SIGN}) ?(\\d+) (\\d+)s? (?=\\d)(${DIE})$`, "count($4 = $3) $1 $2"],
    [`^(${DIE}) (${SIGN}) ?(\\d+) (\\d+)s?$`, "count($1 = $4) $2 $3"],
    // `at least 3 dice showing 8 or more on 6d10`
    [`^(${DIE}) (${SIGN}) ?(\\d+) (\\d+) (${SIGN})$`, "count($1 $5 $4) $2 $3"],
    [`^(${SIGN}) ?(\\d+) (\\d+) (${SIGN}) (${DIE})$`, "count($5 $4 $3) $1 $2"],
    [`^(\\d+) (${SIGN}) (\\d+) (${SIGN}) (${DIE})$`, "count($5 $4 $3) $2 $1"],
    // `15 or more on 3d6`, `at least 15 on 3d6`, `3d6 15 or more`
    [`^([-+]?\\d+) ([<>]=) (${DIE}.*)$`, "$3 $2 $1"],
    [`^(${SIGN}) ?([-+]?\\d+) (${DIE}.*)$`, "$3 $1 $2"],
    [`^(.*[^-+*/x ~]) (?:~ ?)?(\\d+) (${SIGN})$`, "$1 $3 $2"],
    [`^([-+]?\\d+) (${DIE}.*)$`, asksChance(signed) ? "$2 = $1" : "$&"],
    [`^(${DIE}\\S*) (\\d+)$`, asksChance(signed) ? "$1 = $2" : "$&"],
  ].reduce((sofar, [pattern, order]) => sofar.replace(new RegExp(pattern, "u"), order), text);
  const [left, right] = formula.split(/ ?~ ?/);
  if (/\p{L}{4}(?![\p{L}(])|[\d!] \d*[dw]?\d/u.test(formula)) return [];
  // The +3 of `d20 to beat 15 with +3` is no part of the 15.
  if (/[<>=~] ?\d+ [-+]/.test(formula)) return [];
  // Words never mean a chain such as `6d10 >= 3 >= 8`.
  if (/[<>=] ?\d+ ?[<>=]/.test(formula)) return [];
  if (right === undefined) return [formula];
  if (HAS_DICE.test(right)) return [`${left} > ${right}`];
  const both = [`${left} >= ${right}`, `${left} <= ${right}`];
  return isPercentile ? both.reverse() : both;
}

/** The `lowest` of `drop lowest` asks for no measure, and nor does `max(…)`. @param {string} query */
export const measureOfDice = (query) =>
  measureIn(withModifiers(withCounts(query)).match(/\p{L}+(?![\p{L}(])/gu) ?? []);

/** @param {string} text */
const asksChance = (text) => text.split(" ").some((word) => isAny(word, "chance"));
