// What a cover of a question means to a table: a cell, a formula, a look-up, or a list of rows.

import { hasDigit, inflectionsOf, wordsOf } from "../../words.js";
import { isSure, SPELLING_COST, TABLE_COST, USE_COST } from "../costs.js";
import {
  areRunTogether,
  askedFirst,
  claimOn,
  claimsOf,
  isCounting,
  measureOf,
  textsOf,
  wantedOf,
} from "../cover.js";
import { isCalledAny, isUnsigned, isWithin, ROW, TIMES } from "../slots.js";
import { beside, endsIn, hasAny, hasBreakIn, isAt, isValueOf } from "../stretches.js";
import { numberText } from "../words/tokens.js";
import { formulaNumbers } from "./question.js";
import { weighedByTable } from "./weighing.js";

/** @param {Sentence} sentence @param {Claim[]} cover @param {number} cost @returns {Reading[]} */
export function tableReadings(sentence, cover, cost) {
  const { form, tokens } = sentence;
  const wishes = claimsOf(cover, "wants");
  // `damage type` asks for the second column.
  const isSort =
    areRunTogether(wishes) &&
    wishes[1].first === wishes[1].last &&
    isAt(tokens, wishes[1].first, "heads") &&
    wishes.every(isSure);
  if (isSort) wishes.reverse();
  else if (isOneThing(tokens, cover)) return [];
  // `class` is one of the `Classes`.
  const isShortOfName = (/** @type {number} */ at) =>
    sentence.mentions.some(
      (m) =>
        m.first === at &&
        inflectionsOf(m.word).includes(tokens[at].word) &&
        m.word.length > tokens[at].word.length,
    );
  const isPlural = (/** @type {Claim} */ { kind, slot, last, cost }) =>
    kind === "calls" || slot?.name === ROW
      ? endsIn(tokens[last], "plurals") && !isShortOfName(last)
      : slot?.type === "option" && cost === SPELLING_COST.plural;
  /** @type {Reading} */
  const reading = {
    form,
    given: Object.fromEntries(
      claimsOf(cover, "gives").map(({ slot, given }) => [slot?.name, given]),
    ),
    wanted: wantedOf(askedFirst(tokens, wishes).map(({ wanted }) => wanted ?? [])),
    isTied: wishes.length === 1,
    seeksOne: !hasAny(tokens, "many") && !cover.some(isPlural),
    measure: measureOf(tokens, cover),
    unplaced: textsOf(tokens, claimsOf(cover, "unplaced")),
    cost: cost + TABLE_COST.table,
  };
  const loose = claimsOf(cover, "number");
  const places = loose.length === 1 ? slotsFor(sentence, cover, reading, loose[0].first) : [];
  const fits = (/** @type {{name: string}} */ { name }) =>
    form.slots.every((slot) => slot.name !== name || canHave(slot, tokens, loose[0].first));
  const readings = places.filter(fits).map(({ name, cost }) => ({
    ...reading,
    given: { ...reading.given, [name]: { text: numberText(tokens[loose[0].first].number ?? 0) } },
    cost: reading.cost + cost,
  }));
  const unplaced = [...reading.unplaced, ...textsOf(tokens, loose)];
  if (!readings.length)
    readings.push({ ...reading, unplaced, cost: reading.cost + loose.length * USE_COST.unplaced });
  return readings.flatMap((each) => weighedByTable(sentence, cover, each) ?? []);
}

/**
 * Whether two columns may be named for something that neither holds: `garrison cost`, `damage at
 * long range`. Only a comma or an `and` says that both are asked for.
 * @param {Token[]} tokens @param {Claim[]} cover
 */
function isOneThing(tokens, cover) {
  const [one, other] = claimsOf(cover, "wants");
  if (!other || one.wanted?.some(({ name }) => other.wanted?.some((each) => each.name === name)))
    return false;
  return (
    measureOf(tokens, cover) === "span" ||
    !hasBreakIn(tokens, { first: one.last, last: other.first })
  );
}

/** `+2` is no score and no roll, and `rolled 12` no number of Life Points. @param {Slot} slot @param {Token[]} tokens @param {number} at */
function canHave(slot, tokens, at) {
  const isForRoll = slot.isRoll || isCalledAny(slot, "roll", "dice", "gets");
  if (isAt(tokens, beside(tokens, at, -1), "roll") && !isForRoll) return false;
  // Where plain dice head the column, a number below 0 is as likely a modifier.
  const isPlain = /\b\d*[dw]\d+\)?$/i.test(slot.label) && !hasAny(tokens, "got", "gets", "roll");
  if (slot.isRoll && (isPlain ? tokens[at].isSigned : tokens[at].text[0] === "+")) return false;
  if (tokens[at].isSigned && tokens[at - 1]?.isDice) return false;
  return !(tokens[at].isSigned && isUnsigned(slot));
}

/** `xp for 6 goblins`, but not `2 gloves` of the row `Gloves`. @param {Sentence} sentence @param {Claim[]} cover @param {Wanted[]} columns @param {number} at @param {number} row */
function countsRow({ form, tokens }, cover, [column, other], at, row) {
  if (!column || other || !formulaNumbers(column, row).flat().includes(TIMES)) return false;
  const { slot, last = at } = claimOn(cover, at + 1) ?? {};
  const own = form.slots[0].options?.[row].names.flatMap(wordsOf) ?? [];
  const isSeveral = endsIn(tokens[last], "plurals") && !own.includes(tokens[last].word);
  return (
    slot?.name === ROW &&
    isSeveral &&
    /^[\d,.]+$/.test(tokens[at].word) &&
    Number.isInteger(tokens[at].number)
  );
}

/**
 * The slots that a number with no name could be for: the one that a row's formula needs, or the
 * table's range.
 * @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading @param {number} at
 */
function slotsFor(sentence, cover, { given, wanted }, at) {
  const { form, tokens, mentions } = sentence;
  if (Object.keys(given).some((name) => name !== ROW)) return [];
  const rows = (ROW in given && form.slots[0].options) || [];
  const row = rows.findIndex(({ id }) => id === given[ROW].text);
  if (countsRow(sentence, cover, wanted, at, row)) return [{ name: TIMES, cost: 0 }];
  // The number of `3 mph` is that column's own, if the column has numbers.
  const isOfColumn = (/** @type {Claim} */ wish) =>
    isValueOf(tokens, at, wish) && wish.wanted?.some(({ texts = [] }) => texts.some(hasDigit));
  if (claimsOf(cover, "wants").some(isOfColumn)) return [];
  const isNeighbour = (/** @type {Stretch} */ name) =>
    name.first === at + 1 || name.last === at - 1 || isValueOf(tokens, at, name);
  if (ROW in given) {
    const columns = wanted.length ? wanted : form.wanted.filter(({ isKey }) => isKey);
    const names = new Set(columns.flatMap((column) => formulaNumbers(column, row).flat()));
    // In `3 actions` the number counts them, and is not what their formula needs.
    const isCount = cover.some(
      ({ first, slot, kind }) => first === at + 1 && (slot === form.slots[0] || kind === "wants"),
    );
    // `muscle score 16` gives that number, where there is one of the row's name.
    const isOwn = mentions.some(
      (m) => isNeighbour(m) && !m.isPartial && m.sense.slot?.mine && !names.has(m.sense.slot.name),
    );
    const isTold = mentions.some((m) => m.sense.option?.id === given[ROW].text && m.isTelling);
    const isPlaced = names.size === 1 && !names.has(TIMES) && isTold && !isCount && !isOwn;
    return isPlaced ? [{ name: [...names][0], cost: 0 }] : [];
  }
  if (isCounting(tokens, cover, at, "acts")) return [];
  // In `missile location 19` the number may be in the column that is named, if that has ranges.
  const isRangeOf = (/** @type {Slot} */ { name, spans = [] }) =>
    wanted.some((column) => column.name === name) &&
    spans.some((span) => span && span[0] !== span[1]) &&
    spans.some((span) => span && isWithin(span, tokens[at].number ?? 0));
  if (form.slots.some(isRangeOf)) return [];
  // In `3 success levels` the table's name holds the column's, and the number is of that column.
  const neighbours = cover.filter(isNeighbour);
  const columns = mentions.flatMap(({ sense: { kind, slot }, mask, isPartial }) => {
    const isBeside = neighbours.some((claim) => claim.mask & mask);
    return kind === "label" && slot?.spans && !isPartial && isBeside ? slot.name : [];
  });
  const others = columns.filter((name) => name !== form.lookUp).map((name) => ({ name, cost: 0 }));
  return form.lookUp
    ? [...others, { name: form.lookUp, cost: others.length && TABLE_COST.besideColumn }]
    : others;
}
