// Whether a reading is a question for its table, and at what cost.

import { isAny } from "../../language-words.js";
import { hasDigit, wordsOf } from "../../words.js";
import { isExact, isSure, SPELLING_COST, TABLE_COST } from "../costs.js";
import { claimsOf } from "../cover.js";
import { MEASURE_WORDS } from "../measures.js";
import { givesOwnName, ROW } from "../slots.js";
import { hasAny, isAt, isNumberAt } from "../stretches.js";
import { hasWordForName, isAtOdds } from "./misreadings.js";
import { tableQuestion } from "./question.js";

/** The reading at its full cost, or nothing. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading */
export function weighedByTable(sentence, cover, reading) {
  const { given, wanted } = reading;
  const slots = sentence.form.slots.filter(({ name }) => name !== ROW && name in given);
  if (isAtOdds(sentence, cover, reading) || !saysEnough(sentence, cover, reading, slots)) return;
  const isOpen = !wanted.length && !asksName(sentence, cover, reading);
  const isLookUp = slots.some(({ spans }) => spans);
  const asked = isOpen && isLookUp ? columnsInTitle(sentence, cover, reading).slice(0, 1) : wanted;
  const question = tableQuestion(sentence, { ...reading, wanted: asked });
  if (!question || (wanted.length && (question.isList || !question.rows?.length))) return;

  const { rows = [], shown, chips, isList } = question;
  if (missesThePoint(sentence, cover, reading, question)) return;
  const isEmpty =
    rows.length === 1 && shown.length > 0 && shown.every(({ texts }) => !texts?.[rows[0]]);
  if (isEmpty && shown.some(({ isProse, isPart }) => isProse || isPart)) return;
  const isGuessed =
    !isGrid(sentence.form) && !(ROW in given) && !slots.some((s) => s.spans || s.options);
  // A table of single figures has nothing but its rows' names to say what they are.
  if (isGuessed && shown[0]?.name === "value") return;
  // Many tables have a row called `3`, so that alone says little of which is meant.
  const isBare = isByBareNumber(sentence, cover);
  if (isBare && !claimsOf(cover, "wants").every(isSure)) return;
  const cost =
    reading.cost +
    (isBare ? TABLE_COST.bareRow : 0) +
    chips.filter(({ state }) => state === "missing").length * TABLE_COST.missing +
    (isList && isLookUp && reading.seeksOne ? TABLE_COST.unaskedList : 0) +
    (isEmpty ? TABLE_COST.empty : 0) +
    (isGuessed ? TABLE_COST.guessedRow : 0) +
    (isCalled(sentence, cover) || wanted.length || ROW in given ? 0 : TABLE_COST.uncalled) +
    (rows.length ? 0 : isList ? TABLE_COST.noneListed : TABLE_COST.noRow);
  return { ...reading, wanted: isList ? [] : asked, cost, isEmpty };
}

/** Whether what the table would show is not what was asked. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading @param {Question} question */
function missesThePoint(sentence, cover, reading, question) {
  const { form, tokens } = sentence;
  const { rows = [], shown, isList, inputs } = question;
  // Where no row is a demon, `demon foes` are not all the foes, and a `goblin boss` is no goblin.
  if (tokens.some(({ isFolk }) => isFolk) && !Object.keys(inputs).length) return true;
  if (reading.measure && !isMeasured(sentence, cover, reading.measure, question)) return true;
  // No row is more likely a misreading than an answer, unless the table itself was asked.
  if (isList) return rows.length ? asksForColumn(sentence, cover) : !isCalled(sentence, cover);
  // `Rank 6` is no answer to a question about rank 6.
  const name = wordsOf(form.slots[0].options?.[rows[0]]?.names[0] ?? "");
  // Nor is its first cell an answer to `level 4 to hit`.
  const hasAct = claimsOf(cover, "filler").some(({ first }) => isAt(tokens, first, "acts"));
  if (!reading.wanted.length && givesOwnName(reading))
    return (!shown.length && rows.length > 0) || (hasAct && !form.slots.some((s) => s.isRoll));
  if (!reading.wanted.length)
    return form.slots.some((s) => s.spans && name.includes(reading.given[s.name]?.text));
  // `how much ammo` asks for no `Ammo cost`.
  const [thing, head] = wordsOf(shown[0]?.label ?? "");
  const asksAmount = tokens.some(
    (t, at) => isAt(tokens, at - 1, "many") && t.word.startsWith(thing),
  );
  if (asksAmount && isAny(head, "costs") && !hasAny(tokens, "costs")) return true;
  const isShown = (/** @type {Wanted} */ { name, label, isProse }) =>
    shown.some((each) => (isProse ? each.label === label : each.name === name));
  // An empty cell is left out of several, but no other stands in for `how long`, `max` or `level 7`.
  const isDropped = (/** @type {Claim} */ { first, wanted = [] }) =>
    (isAt(tokens, first - 1, "many") ||
      isAt(tokens, first, "asks", ...MEASURE_WORDS) ||
      wanted.some(({ label, isProse }) => isProse || hasDigit(label))) &&
    !wanted.some(isShown);
  return shown.length > 0 && claimsOf(cover, "wants").some(isDropped);
}

/** `what level` asks for no list, even of a table called `Levels`. @param {Sentence} sentence @param {Claim[]} cover */
const asksForColumn = ({ tokens, mentions }, cover) =>
  claimsOf(cover, "calls").some(
    ({ first, mask }) =>
      isAt(tokens, first - 1, "asks") &&
      mentions.some((m) => m.mask === mask && m.sense.wanted && isExact(m)),
  );

/** @param {Sentence} sentence @param {Claim[]} cover @param {keyof Measures} measure @param {Question} question */
function isMeasured({ tokens }, cover, measure, { rows = [], shown: [column] }) {
  // In `damage at max level` it picks the level.
  const steps = column?.isProse ? wordsOf(column.label).slice(1) : [];
  if (claimsOf(cover, "measures").some(({ last }) => steps.includes(tokens[last + 1]?.word)))
    return false;
  return Boolean(column?.measures?.[column.texts?.[rows[0]] ?? ""]?.[measure]);
}

/** Whether a number is the row's name, and nothing names the table or what its rows are. @param {Sentence} sentence @param {Claim[]} cover */
const isByBareNumber = ({ tokens, mentions }, cover) =>
  claimsOf(cover, "gives").some(
    ({ slot, first, last }) => slot?.name === ROW && first === last && isNumberAt(tokens, first),
  ) &&
  !mentions.some(
    ({ sense }) => sense.kind === "call" || (sense.slot?.name === ROW && !sense.option),
  );

const isGrid = (/** @type {QuestionForm} */ form) => !form.slots[0].options?.length;

/** By its name, or by the dice that head its column: `d66 33`. @param {Sentence} sentence @param {Claim[]} cover */
const isCalled = ({ tokens }, cover) =>
  cover.some(({ kind, first }) => kind === "calls" || (kind === "gives" && tokens[first].isDice));

/** With a word for it, or as `what state`, where the rows are states. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading */
const asksName = (sentence, cover, { wanted }) =>
  hasWordForName(sentence, cover) ||
  (!wanted.length &&
    claimsOf(cover, "echoes").some(
      ({ slot, first }) => slot?.name === ROW && isAt(sentence.tokens, first - 1, "asks"),
    ));

/** Whether it is more than a name, or a lone value that many tables could have. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading @param {Slot[]} slots Those that are given, apart from the row. */
function saysEnough(sentence, cover, reading, slots) {
  const { form, tokens } = sentence;
  // Where there is no such column, `pistol range` does not ask for that of its dice.
  const isMeasure = Boolean(reading.measure) && reading.measure !== "span";
  if (ROW in reading.given) return slots.length > 0 || reading.wanted.length > 0 || isMeasure;
  if (!slots.length) return false;
  const isLookUp = claimsOf(cover, "gives").some(({ slot }) => slot?.name === form.lookUp);
  const wishes = claimsOf(cover, "wants");
  // `elf speed` is not about the one monster that happens to be an elf.
  const isFound =
    slots.filter((slot) => !slot.isOfParts).length > 1 ||
    slots.some((slot) => !slot.options || claimsOf(cover, "echoes").some((c) => c.slot === slot));
  const isAsked = isFound && wishes.length > 0 && wishes.every(isSure);
  const fewest = hasAny(tokens, "listing") ? 1 : 2;
  return (
    isCalled(sentence, cover) ||
    (isLookUp && asksName(sentence, cover, reading)) ||
    (!isGrid(form) && (isAsked || (slots.length >= fewest && slots.some(({ facet }) => facet))))
  );
}

/** `17 in success levels` asks for the column that the table is named after. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading */
const columnsInTitle = ({ mentions }, cover, reading) =>
  mentions
    .filter((m) => m.cost <= SPELLING_COST.same || (givesOwnName(reading) && !m.isTelling))
    .filter((m) => claimsOf(cover, "calls").some(({ mask }) => mask & m.mask))
    .flatMap(({ sense }) => sense.wanted ?? [])
    .filter(({ name }) => !(name in reading.given));
