// Every name that a form knows, and the ways in which each may be typed.

import { isAny, wordsFor } from "../../language-words.js";
import { hasDigit, wordsOf } from "../../words.js";
import { NAME_COST } from "../costs.js";
import { poolOf } from "../slots.js";
import { tokensOf } from "./tokens.js";

const LONGEST_NAME = 8;
export const MOST_JOINED = 3;
// As in `Oracles: Action` and `Rope (50 feet)`.
const [GROUP, BRACKET] = [/^.+: /, / \(.*\)$/];

/**
 * @typedef {object} Name One way to type a name.
 * @property {Sense} sense
 * @property {string[]} words Those that must be matched for it to be whole.
 * @property {number} cost
 * @property {string[]} [written] With its small words too.
 * @property {string[]} [aside] Those in a bracket at its end, which alone do not name it.
 * @property {boolean} [keepsNumber] Whether a part of it must hold its number.
 * @property {boolean} [isInitials]
 */

/** @param {QuestionForm} form @returns {Generator<Name>} */
export function* namesOf(form) {
  for (const { name, sense, cost } of sensesOf(form)) {
    for (const way of waysToType(name, sense)) {
      way.cost += cost;
      yield way;
    }
  }
}

/** Whether most of a column's cells are rolls. @param {Wanted} wanted */
const isOfDice = ({ measures, texts }) =>
  measures && 2 * Object.values(measures).filter(({ mean }) => mean).length >= new Set(texts).size;

/** A name less a part that is seldom typed. Nothing, if it has none. @param {string} name @param {RegExp} part */
const without = (name, part) => (part.test(name) ? [name.replace(part, "")] : []);

/** Each name as it is written, with its meaning. @param {QuestionForm} form */
function* sensesOf(form) {
  /** @param {string[] | undefined} names @param {Omit<Sense, "form">} meaning */
  const each = (names, meaning, cost = 0) => {
    const sense = { form, ...meaning };
    return (names ?? []).map((name) => ({ name, sense, cost }));
  };
  yield* each(form.words, { kind: "call" });
  const titles = [GROUP, BRACKET].flatMap((part) => without(form.title, part));
  yield* each(titles, { kind: "call" }, NAME_COST.shortened);
  for (const wanted of form.wanted) {
    const isFigure = form.kind === "table" && wanted.name === "value";
    const common = [
      ...(isFigure ? wordsFor("modifier") : []),
      ...(isOfDice(wanted) ? wordsFor("dice") : []),
    ];
    // A result's key `cost` is less surely its `Fuel cost` than a row's own cost.
    const isHead = (/** @type {string} */ name) =>
      form.kind === "calculator" && isAny(name, "costs") && wanted.label.endsWith(` ${name}`);
    for (const named of each([...wanted.words, ...common], { kind: "wanted", wanted })) {
      const cost = wanted.isPart ? NAME_COST.withinCell : 0;
      yield { ...named, cost: isHead(named.name) ? NAME_COST.partial : cost };
    }
  }
  for (const someone of form.people ?? []) yield* each(someone.names, { kind: "someone", someone });
  const pool = poolOf(form);
  const sorts = new Set(
    form.slots.flatMap(({ facet, options = [] }) =>
      facet ? options.map(({ names }) => names[0]) : [],
    ),
  );
  for (const slot of form.slots) {
    const rolled = slot.isRoll ? [...wordsFor("roll"), ...wordsFor("got")] : [];
    yield* each([...slot.words, ...(slot.role ? [] : rolled)], { kind: "label", slot });
    // `Difficulty's total` is `difficulty rolled` too.
    const [whose, what] = slot.label
      .toLowerCase()
      .split(" ")
      .filter((word) => !isAny(word, "articles"));
    if (slot.isRoll && what)
      yield* each(
        [wordsFor("roll")[0], wordsFor("got")[0]].map((verb) => `${whose} ${verb}`),
        { kind: "label", slot },
      );
    if (slot === pool) yield* each(wordsFor("dice"), { kind: "unit", slot, size: 1 });
    yield* each(slot.opposites, { kind: "opposite", slot });
    for (const [unit, size] of Object.entries(slot.units ?? {})) {
      yield* each([unit], { kind: "unit", slot, size });
    }
    for (const option of slot.type === "yes-no" ? [] : (slot.options ?? [])) {
      yield* each(
        option.names,
        { kind: "option", slot, option },
        slot.isOfParts ? NAME_COST.having : 0,
      );
      if (!option.rows)
        yield* each(
          without(option.names[0], BRACKET),
          { kind: "option", slot, option },
          NAME_COST.shortened,
        );
      // `1 bonus action` is `a bonus action`.
      if (slot.facet && /^1 \D/.test(option.names[0]))
        yield* each([option.names[0].slice(2)], { kind: "option", slot, option });
      // Where `Armor` is a sort of row, `plate` is the whole of `Plate Armor`.
      const [, own, sort] = (!slot.name && /^(.+) (\S+)$/.exec(option.names[0])) || [];
      if (sorts.has(sort))
        yield* each([own], { kind: "option", slot, option }, NAME_COST.withoutSort);
    }
  }
}

/** A name as it is written, run together, and by its initials. @param {string} name @param {Sense} sense @returns {Name[]} */
function waysToType(name, sense) {
  const all = tokensOf(name).map((token) => token.word);
  // The last word of `Drive A` is no article.
  const isLetter = (/** @type {number} */ at) => at === all.length - 1 && /^\D$/.test(all[at]);
  const main = all.filter((word, at) => !isAny(word, "small") || isLetter(at));
  const words = (main.length ? main : all).slice(0, LONGEST_NAME);
  // A row such as `Seven Seas Cutter` is still the `cutter`.
  const keepsNumber = hasDigit(name) || Boolean(sense.wanted);
  const bracketed = sense.option ? wordsOf(BRACKET.exec(name)?.[0] ?? "") : [];
  // One word is more often a short name: `Gold (gp)`.
  const aside = bracketed.length > 1 ? bracketed : [];
  const ways = [{ sense, words, written: all, aside, cost: 0, keepsNumber }];
  if (words.length < 2) return words.length ? ways : [];
  const [initials, withSmall] = [words, all].map((each) => each.map((word) => word[0]).join(""));
  const hasInitials = !sense.option && !sense.someone && /^\p{L}+$/u.test(initials);
  return [
    ...ways,
    ...(all.length > MOST_JOINED || isLetter(all.length - 1)
      ? []
      : [{ sense, words: [all.join("")], cost: NAME_COST.joined }]),
    // `AoE` keeps its small word, and `AC` is the start of `Armor class base` too.
    ...(hasInitials
      ? [...new Set([initials, withSmall, initials.slice(0, sense.wanted ? 2 : undefined)])]
      : []
    )
      .filter((word) => !isAny(word, "filler", "small"))
      .map((word) => ({
        sense,
        words: [word],
        cost: NAME_COST.initials + (word === initials ? 0 : NAME_COST.joined),
        isInitials: true,
      })),
  ];
}
