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

/** @type {WeakMap<CalculatorSpec, SearchableMap<Meaning[]>>} */
const vocabularies = new WeakMap();

/** @param {CalculatorSpec} spec */
function vocabulary(spec) {
  const known = vocabularies.get(spec) ?? new SearchableMap();
  if (vocabularies.has(spec)) return known;
  const learn = (/** @type {string[]} */ phrases, /** @type {Meaning} */ meaning) => {
    for (const phrase of new Set(phrases.map(joined))) known.fetch(phrase, () => []).push(meaning);
  };
  for (const input of spec.inputs) {
    const names = [input.name, input.label, ...(input.aliases ?? [])];
    learn(names, input.type === "yes-no" ? { input, option: "yes" } : { input });
    for (const unit of input.units ?? []) learn([unit], { input, unit });
    for (const [option, ...labels] of input.options ?? []) learn(labels, { input, option });
  }
  learn(spec.words, {});
  vocabularies.set(spec, known);
  return known;
}

/** Gets each vocabulary ready before the first key is pressed. @param {CalculatorSpec[]} specs */
export const learnCalculators = (specs) => specs.map(vocabulary);

/**
 * The longest known phrase that starts at a token. A typo or an unfinished name comes second.
 * @param {SearchableMap<Meaning[]>} known @param {string[]} tokens @param {number} start
 * @returns {{meanings: Meaning[], end: number, isGuess: boolean} | undefined}
 */
function phraseAt(known, tokens, start) {
  /** @type {((phrase: string) => Meaning[] | undefined)[]} */
  const ways = [
    (phrase) => [phrase, ...forms(phrase)].map((form) => known.get(form)).find(Boolean),
    (phrase) => {
      if (phrase.length < 4 || /\d/.test(phrase)) return;
      const [shortest] = [...known.atPrefix(phrase).keys()].sort((a, b) => a.length - b.length);
      return shortest ? known.get(shortest) : nearMisses(known, phrase)[0];
    },
  ];
  if (isNumber(tokens[start])) return;
  for (let end = Math.min(tokens.length, start + LONGEST_PHRASE); end > start; end--) {
    const words = tokens.slice(start, end);
    const isLoose = words.some((word) => word.length < 3 || FILLERS.has(word.toLowerCase()));
    for (const way of isLoose ? ways.slice(0, 1) : ways) {
      const meanings = way(joined(words.join("")));
      if (meanings) return { meanings, end, isGuess: way !== ways[0] };
    }
  }
}

/** @typedef {{number?: string, meanings?: Meaning[], isGuess?: boolean}} Piece */

/** @param {CalculatorSpec} spec @param {string[]} tokens @returns {Piece[] | undefined} */
function pieces(spec, tokens) {
  /** @type {Piece[]} */
  const found = [];
  for (let at = 0; at < tokens.length; ) {
    const phrase = phraseAt(vocabulary(spec), tokens, at);
    if (phrase) found.push(phrase);
    else if (isNumber(tokens[at])) found.push({ number: tokens[at].replace(/^[−–]/, "-") });
    else if (!FILLERS.has(tokens[at].toLowerCase())) return;
    at = phrase?.end ?? at + 1;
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

/** @param {CalculatorSpec[]} specs @param {string} query @param {string} game @returns {Question[]} */
export function questionsIn(specs, query, game) {
  const tokens = query.match(TOKEN) ?? [];
  if (tokens.length < 2) return [];
  const readings = specs.flatMap((spec) => {
    const found = pieces(spec, tokens);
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
