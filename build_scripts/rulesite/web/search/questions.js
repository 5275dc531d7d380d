// Reads `axe str 4 vs chain mail` as a calculator's inputs, from the declarations alone.

import SearchableMap from "minisearch/SearchableMap";
import { forms, joined, nearMisses } from "./words.js";

const MOST_ANSWERS = 3;
const LONGEST_PHRASE = 6;
const FILLERS = new Set("vs v versus against with at in on to for from of a an the and".split(" "));
const TOKEN = /[-+−–]?\d+(?:[.,]\d+)*|[\p{L}\p{M}'’]+/gu;
const isNumber = (/** @type {string | undefined} */ token) => /\d/.test(token ?? "");

/** What a phrase can mean: the calculator itself, an input, one of its options, or its unit. */
/** @typedef {{input?: InputSpec, option?: string, unit?: string}} Meaning */

/** @typedef {Map<CalculatorSpec, Meaning[]>} Senses A phrase's meanings in each calculator. */
/** @typedef {{specs: CalculatorSpec[], phrases: SearchableMap<Senses>}} Vocabulary */

/** One for all calculators, so that a phrase is looked up once. @param {CalculatorSpec[]} specs @returns {Vocabulary} */
export function vocabularyOf(specs) {
  /** @type {SearchableMap<Senses>} */
  const phrases = new SearchableMap();
  for (const spec of specs) {
    const learn = (/** @type {string[]} */ names, /** @type {Meaning} */ meaning) => {
      for (const phrase of new Set(names.map(joined))) {
        const senses = phrases.fetch(phrase, () => new Map());
        senses.set(spec, [...(senses.get(spec) ?? []), meaning]);
      }
    };
    for (const input of spec.inputs) {
      const names = [input.name, input.label, ...(input.aliases ?? [])];
      learn(names, input.type === "yes-no" ? { input, option: "yes" } : { input });
      for (const unit of input.units ?? []) learn([unit], { input, unit });
      for (const [option, ...labels] of input.options ?? []) learn(labels, { input, option });
    }
    learn(spec.words, {});
  }
  return { specs, phrases };
}

/** @typedef {{senses: Senses, end: number, isGuess: boolean}} Match */

/**
 * The known phrases that start at a token, longest first. A typo or an unfinished name comes second.
 * @param {Vocabulary["phrases"]} known @param {string[]} tokens @param {number} start
 */
function matchesAt(known, tokens, start) {
  /** @type {Match[]} */
  const matches = [];
  if (isNumber(tokens[start])) return matches;
  for (let end = Math.min(tokens.length, start + LONGEST_PHRASE); end > start; end--) {
    const words = tokens.slice(start, end);
    const phrase = joined(words.join(""));
    const add = (/** @type {(Senses | undefined)[]} */ found, /** @type {boolean} */ isGuess) => {
      for (const senses of found) if (senses) matches.push({ senses, end, isGuess });
    };
    const lookUp = (/** @type {string[]} */ keys) => keys.map((key) => known.get(key));
    add(lookUp([phrase, ...forms(phrase)]), false);
    const isLoose = words.some((word) => word.length < 3 || FILLERS.has(word.toLowerCase()));
    if (isLoose || phrase.length < 4 || /\d/.test(phrase)) continue;
    const longer = [...known.atPrefix(phrase).keys()].sort((a, b) => a.length - b.length);
    add([...lookUp(longer), ...nearMisses(known, phrase)], true);
  }
  return matches;
}

/** @typedef {{number?: string, meanings?: Meaning[], isGuess?: boolean}} Piece */

/**
 * @param {CalculatorSpec} spec @param {string[]} tokens @param {(start: number) => Match[]} matches
 * @returns {Piece[] | undefined}
 */
function pieces(spec, tokens, matches) {
  /** @type {Piece[]} */
  const found = [];
  for (let at = 0; at < tokens.length; ) {
    const match = matches(at).find(({ senses }) => senses.has(spec));
    if (match) found.push({ meanings: match.senses.get(spec), isGuess: match.isGuess });
    else if (isNumber(tokens[at])) found.push({ number: tokens[at].replace(/^[−–]/, "-") });
    else if (!FILLERS.has(tokens[at].toLowerCase())) return;
    at = match?.end ?? at + 1;
  }
  return found;
}

const takesNumber = (/** @type {InputSpec} */ input) => ["number", "roll"].includes(input.type);

/**
 * A calculator's name may come before its numbers, and `armor` before an armor, but not `armor 5`.
 * @param {Meaning[]} meanings @param {boolean} isAfterNumber @param {boolean} isBeforeNumber
 */
const mayStandAlone = (meanings, isAfterNumber, isBeforeNumber) =>
  meanings.some(({ input }) => (input ? input.options && !isBeforeNumber : !isAfterNumber));

/** Whether an input bears on the answer. @param {Question} question @param {InputSpec} input */
export function matters({ spec, inputs }, { idleFor, onlyFor }) {
  const chosen = (/** @type {string} */ name) =>
    inputs[name] ?? spec.inputs.find((input) => input.name === name)?.default;
  if (onlyFor) return onlyFor.ids.includes(chosen(onlyFor.input));
  return !idleFor?.includes(chosen(spec.inputs[0].name));
}

/** @param {CalculatorSpec} spec @param {Piece[]} found @returns {Inputs | undefined} */
function assign(spec, found) {
  /** @type {Inputs} */
  const inputs = {};
  /** @type {string | undefined} */
  let mode;
  let isCalled = false;
  const isFree = (/** @type {InputSpec | undefined} */ input) =>
    input && !(input.name in inputs) && (!input.mode || !mode || input.mode === mode);
  const give = (/** @type {InputSpec} */ input, /** @type {string} */ text) => {
    inputs[input.name] = text;
    mode ??= input.mode;
  };
  const labelAt = (/** @type {number} */ at) =>
    found[at]?.meanings?.find(({ input }) => input && isFree(input) && takesNumber(input));
  const bare = [];
  for (let at = 0; at < found.length; at++) {
    const { number, meanings } = found[at];
    const [label, next] = [labelAt(at), labelAt(at + 1)];
    const option = meanings?.find((meaning) => meaning.option && isFree(meaning.input));
    // In `4 levels 2` the label belongs to the 2, unless that has a label of its own to follow.
    const isNextTaken = found[at + 2]?.number && !next?.unit && !labelAt(at + 3);
    if (number && next?.input && !isNextTaken) {
      give(next.input, next.unit ? `${number} ${next.unit}` : number);
      at++;
    } else if (number) bare.push(number);
    else if (label?.input && found[at + 1]?.number) give(label.input, String(found[++at].number));
    else if (option?.input) give(option.input, String(option.option));
    else if (!mayStandAlone(meanings ?? [], bare.length > 0, Boolean(found[at + 1]?.number)))
      return;
    isCalled ||= Boolean(meanings?.some(({ input }) => !input));
  }
  // Naming the first input calls a calculator up as well as its own name does.
  isCalled ||= spec.inputs[0].name in inputs;
  for (const number of bare) {
    const open = spec.inputs.find(
      (input) =>
        isFree(input) &&
        takesNumber(input) &&
        !input.onlyFor &&
        !input.more &&
        matters({ spec, inputs }, input),
    );
    if (!open) return;
    give(open, number);
  }
  const isQuestion = found.some((piece) => piece.number) || Object.keys(inputs).length > 1;
  return isCalled && isQuestion ? inputs : undefined;
}

/** @param {Question} question */
function isInRange({ spec, inputs }) {
  return spec.inputs.every(({ name, min = -Infinity, max = Infinity }) => {
    const number = Number(inputs[name]);
    return !(number < min || number > max);
  });
}

/** @param {Vocabulary} vocabulary @param {string} query @param {string} game @returns {Question[]} */
export function questionsIn({ specs, phrases }, query, game) {
  const tokens = query.match(TOKEN) ?? [];
  if (tokens.length < 2) return [];
  /** @type {Match[][]} */
  const known = [];
  const matches = (/** @type {number} */ at) => (known[at] ??= matchesAt(phrases, tokens, at));
  const readings = specs.flatMap((spec) => {
    const found = pieces(spec, tokens, matches);
    const inputs = found && assign(spec, found);
    return inputs ? [{ spec, inputs, guesses: found.filter((p) => p.isGuess).length }] : [];
  });
  // `lift 2 tons` is also two slips from a Toss at 2 Life Points.
  const fewest = Math.min(1, ...readings.map(({ guesses }) => guesses));
  const questions = readings.filter(({ guesses }) => guesses <= fewest);
  // `lift 12` is not about a game whose ranks stop at 7, if another can answer it.
  const fitting = questions.some(isInRange) ? questions.filter(isInRange) : questions;
  const isRead = (/** @type {Question} */ { spec }) => Number(spec.game === game);
  return fitting.sort((a, b) => isRead(b) - isRead(a)).slice(0, MOST_ANSWERS);
}
