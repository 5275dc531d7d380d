// What one query finds: its questions and its hits, in the order that they are shown.

import { h } from "preact";
import { DiceHit } from "../dice/hit.js";
import { formulaIn, withSides } from "../dice/typed.js";
import { site } from "../page/site.js";
import { myNumbers, myReadings } from "../tables/my-numbers.js";
import { answerLine } from "./answer-line.js";
import { tellingWords } from "./engine.js";
import { diceIn, inPlainFigures, measureOfDice } from "./grammar/dice.js";
import { ROW } from "./grammar/slots.js";
import { entryLine, leadingWith } from "./hits.js";
import { wordsOf } from "./words.js";

const inOrder = (/** @type {string} */ text) => wordsOf(text).sort().join(" ");
const isOwn = (/** @type {Question} */ { reading }) =>
  !site.game || reading.form.game === site.game;

export class Results {
  /** @type {Hit[]} */
  hits = [];
  /** @type {Question[]} */
  questions = [];
  /** Formulas of dice. @type {string[]} */
  #dice = [];
  /** @type {keyof Measures | undefined} */
  #measure;
  #limit = 0;
  /** Rows that lead with the cells that the query names. @type {Hit[]} */
  #pointedAt = [];

  /** @param {import("./library.js").Library} library @param {string} query */
  constructor(library, query) {
    this.library = library;
    this.query = query;
    /** @type {Setting} */
    this.setting = {
      game: site.game,
      mine: (game) => myNumbers(game).numbers,
      knows: (word) => library.engine.finder.knows(word),
    };
  }

  /** @param {number} limit */
  find(limit) {
    this.#limit = limit;
    this.hits = this.library.engine.search(this.query, site.game, limit);
  }

  /** A name, begun or in any order, is no question, unless it has a number that could be one's. */
  read() {
    const [first] = this.hits;
    const isName = first && (first.isBegun || inOrder(first.entry.name) === inOrder(this.query));
    if (isName && !/\d/.test(this.query)) return;
    const formula = formulaIn(inPlainFigures(this.query));
    const query = this.library.reader?.mended(this.query, this.setting) ?? this.query;
    const sided = withSides(query);
    this.#dice = formula ? [formula] : diceIn(sided).filter(formulaIn);
    if (this.#dice.length) this.#measure = measureOfDice(sided);
    const isOtherwiseFound = this.#dice.length > 0 || first?.hasAll;
    const read = this.library.reader?.read(query, { ...this.setting, isOtherwiseFound }) ?? [];
    this.questions = read.filter((question) => this.#standsBesideDice(question));
    if (isName || this.#dice.length || this.questions.some((q) => q.isComplete && isOwn(q))) return;
    const named = this.library.reader?.cellsNamed(query, this.setting) ?? [];
    this.#pointedAt = named.flatMap(({ url, cells }) => {
      const hit = this.library.engine.hitAt(url);
      return hit ? leadingWith(hit, cells) : [];
    });
  }

  /** `2d6 + 3` is no row of a table that is rolled with 2d6, but `d12 points` asks for a cell. @param {Question} question */
  #standsBesideDice(question) {
    const { given, wanted } = question.reading;
    const isCell = this.#dice.includes(given[ROW]?.text) && wanted.length > 0 && !this.#measure;
    return !this.#dice.length || Boolean(this.specOf(question)) || isCell;
  }

  /** @param {Question} question @param {Reading} reading The same, with a chip changed. */
  change(question, reading) {
    const changed = this.library.reader?.settle(reading, this.setting) ?? {
      ...question,
      reading,
      isComplete: false,
    };
    this.questions = this.questions.map((other) => (other === question ? changed : other));
  }

  /** @param {Question} question */
  specOf(question) {
    return this.library.reader?.specOf(question.reading.form);
  }

  /** The rows that a question's answer is from. @param {Question} question @returns {Hit[]} */
  #rowsUsed({ reading: { form, given }, rows }) {
    const used = rows
      ? rows.slice(0, this.#limit).map((row) => form.slots[0].options?.[row])
      : form.slots.flatMap(({ name, options = [] }) => {
          const { text, choices = [text], parts = [] } = given[name] ?? {};
          return options.filter(
            ({ id, names }) => choices.includes(id) || parts.includes(names[0]),
          );
        });
    return used.flatMap((option) => this.library.engine.hitAt(option?.url ?? "") ?? []);
  }

  /** @param {import("./answers.js").Answers} answers @returns {Line[]} */
  lines(answers) {
    const words = tellingWords(this.query);
    const readings = /** @type {Record<string, Record<string, string>>} */ ({});
    const line = (/** @type {Hit} */ hit) => {
      readings[hit.group.game] ??= myReadings(hit.group.game);
      return entryLine(hit, words, readings[hit.group.game], this.library.text?.of(hit) ?? "");
    };
    const answer = (/** @type {Question} */ question) =>
      answerLine(
        question,
        this.specOf(question),
        answers.repliesTo(question),
        this.#rowsUsed(question),
      );
    const own = this.questions.filter(isOwn);
    const named = this.hits.filter((hit) => hit.isNamed);
    const used = own.flatMap((question) => this.#rowsUsed(question));
    const rest = [...named, ...this.#pointedAt, ...used, ...this.hits]
      .filter((hit, at, all) => all.findIndex(({ id }) => id === hit.id) === at)
      .slice(named.length, this.#limit);
    const dice = (/** @type {string} */ formula) => ({
      content: h(DiceHit, { key: formula, formula, measure: this.#measure }),
    });
    const lines = [
      ...named.map(line),
      ...own.map(answer),
      ...this.#dice.map(dice),
      ...rest.map(line),
    ];
    // Another game's figure never comes first, where it could be taken for this game's.
    lines.splice(
      Math.max(named.length + own.length, 1),
      0,
      ...this.questions.filter((q) => !isOwn(q)).map(answer),
    );
    return lines;
  }
}
