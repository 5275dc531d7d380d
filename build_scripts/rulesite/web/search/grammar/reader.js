// Reads a question by the vocabulary of the site's games. It works out no figure.
//
// words/ splits the question, and finds the game's names in it: its mentions. claims/ lists what
// each word could be used for, and tries each cover: a set of claims that uses every word once.
// calculator/ and table/ say what a cover means to one of them, which is a reading. Each doubt has
// a cost, and the cheapest reading wins. With its gaps filled or marked, it is a question.

import { calculatorQuestion } from "./calculator/question.js";
import { calculatorReadings } from "./calculator/reading.js";
import { claimsIn } from "./claims/claims.js";
import { readingsOf } from "./claims/covering.js";
import { strangeTokens } from "./claims/skipping.js";
import { isExact, isSure, TABLE_COST } from "./costs.js";
import { lacksMeasure } from "./cover.js";
import { countNumbers } from "./stretches.js";
import { namedCells } from "./table/named-cells.js";
import { tableQuestion } from "./table/question.js";
import { tableReadings } from "./table/reading.js";
import { Lexicon } from "./words/lexicon.js";
import { withPlainWords } from "./words/plain-words.js";
import { tokensOf } from "./words/tokens.js";
import { withTyposMended } from "./words/typos.js";

// A token is a bit of a 32-bit number.
const MOST_TOKENS = 30;
const MOST_UNPLACED = 2;
// A question that could mean more things than this has said too little.
const MOST_READINGS = 3;
// Readings whose costs are this close are both plausible.
const AS_PLAUSIBLE = 0.3;
// Another game needs a better reading than this.
const FAR_FETCHED = 3;

export class QuestionReader {
  #forms;
  #specs;
  /** @type {Map<string, Lexicon>} */
  #lexicons = new Map();

  /** @param {Pick<WholeIndex, "forms" | "calculators">} index */
  constructor({ forms, calculators }) {
    this.#forms = forms;
    this.#specs = calculators;
    this.games = [...new Set(forms.map((form) => form.game))];
  }

  /** @param {string} game */
  lexiconOf(game) {
    const lexicon =
      this.#lexicons.get(game) ?? new Lexicon(this.#forms.filter((form) => form.game === game));
    this.#lexicons.set(game, lexicon);
    return lexicon;
  }

  /** @param {QuestionForm} form */
  specOf({ kind, game, id }) {
    return kind === "calculator"
      ? this.#specs.find((spec) => spec.game === game && spec.id === id)
      : undefined;
  }

  /** The query with typos of the language's own words mended. @param {string} query @param {Setting} setting */
  mended(query, { game, knows }) {
    const games = this.games.filter((each) => !game || each === game);
    const isTerm = (/** @type {string} */ word) =>
      games.some((g) => this.lexiconOf(g).hasWord(word));
    return withTyposMended(query, (word) => knows(word) || isTerm(word));
  }

  /** The plausible readings, the likeliest first. @param {string} query @param {Setting} setting @returns {Question[]} */
  read(query, setting) {
    const tokens = tokensOf(query);
    if (tokens.length < 2 || tokens.length > MOST_TOKENS) return [];
    const inGames = (/** @type {string[]} */ games) =>
      plausible(games.flatMap((game) => this.#readings(tokens, game, setting)));
    const own = inGames(this.games.filter((game) => game === setting.game));
    const isPlaced = (/** @type {Reading} */ reading) => !reading.unplaced.length;
    // Another game's answer never stands before a question that this game half understood.
    const others = own.some(isPlaced)
      ? []
      : inGames(this.games.filter((game) => game !== setting.game));
    const readings = [...own, ...others.filter(({ cost }) => cost < FAR_FETCHED || !setting.game)];
    const questions = readings.flatMap((reading) => this.settle(reading, setting) ?? []);
    return questions.filter((one, at) => !questions.slice(0, at).some((q) => isSameCell(q, one)));
  }

  /** In the game of the page, or else in any. @param {string} query @param {Setting} setting */
  cellsNamed(query, setting) {
    const typed = tokensOf(query).slice(0, MOST_TOKENS);
    const games = this.games.filter((game) => !setting.game || game === setting.game);
    return games.flatMap((game) => {
      const { tokens, found } = this.#namesIn(typed, game, setting);
      return namedCells(tokens, found);
    });
  }

  /** @param {Reading} reading @param {Setting} setting @returns {Question | undefined} */
  settle(reading, setting) {
    const { form } = reading;
    const context = { form, spec: this.specOf(form), mine: setting.mine(form.game) };
    return context.spec ? calculatorQuestion(context, reading) : tableQuestion(context, reading);
  }

  /** @param {Token[]} typed @param {string} game @param {Setting} setting */
  #namesIn(typed, game, { knows }) {
    const lexicon = this.lexiconOf(game);
    const tokens = withPlainWords(typed, lexicon);
    return { tokens, found: lexicon.mentionsIn(tokens, knows) };
  }

  /** @param {Token[]} typed @param {string} game @param {Setting} setting */
  #readings(typed, game, setting) {
    const { tokens, found } = this.#namesIn(typed, game, setting);
    const longNames = found.filter((m) => m.sense.wanted && isExact(m) && m.first < m.last);
    const titles = found.filter(isTitle);
    const shared = { tokens, longNames, titles, mine: setting.mine(game) };
    const forms = this.#forms.filter((form) => form.game === game);
    const sentences = forms.flatMap((form) => {
      const mentions = found.filter(({ sense }) => sense.form === form);
      const isAsked = mentions.length || form.kind === "calculator";
      return isAsked ? { ...shared, form, mentions, spec: this.specOf(form) } : [];
    });
    const strange = strangeTokens(tokens);
    const read = (/** @type {number} */ mostUnplaced) =>
      sentences.flatMap((sentence) => {
        const named = sentence.mentions.reduce((bits, { mask }) => bits | mask, 0);
        const unnamed = strange.filter((at) => !(named & (1 << at)));
        if (unnamed.length > mostUnplaced) return [];
        const judge = sentence.spec ? calculatorReadings : tableReadings;
        return readingsOf(claimsIn(sentence), tokens.length, mostUnplaced, (cover, cost) =>
          lacksMeasure(tokens, cover) ? [] : judge(sentence, cover, cost),
        );
      });
    const whole = read(0);
    // Words with no number are as likely a search of the text, and need no apology.
    const isOtherSearch = setting.isOtherwiseFound || !countNumbers(tokens);
    return whole.length || isOtherSearch ? whole : read(MOST_UNPLACED);
  }
}

/** A table's, whole or in several of its words. @param {Mention} m */
const isTitle = (m) =>
  m.sense.kind === "call" &&
  m.sense.form.kind === "table" &&
  (m.isPartial ? m.first < m.last && !m.isScattered && !m.isGuess : isSure(m));

/** `rank 3 speed` finds one row by its name and by its number. @param {Question} one @param {Question} other */
const isSameCell = (one, other) =>
  [one, other].every(
    (q) => q.isComplete && q.rows?.length === 1 && !Object.keys(q.inputs).length,
  ) &&
  one.reading.form === other.reading.form &&
  one.rows?.[0] === other.rows?.[0] &&
  one.shown[0] === other.shown[0];

/** A cell that is plainly asked for, and empty, is no reason to look for other rows of its table. @param {Reading} reading @param {Reading} empty */
const isStrainedBeside = ({ form, given, cost }, empty) =>
  form === empty.form &&
  cost > empty.cost - TABLE_COST.empty + AS_PLAUSIBLE &&
  Object.keys(given).some((name) => !(name in empty.given));

/** The cheapest, and those nearly as cheap. Two options that fit alike make a reading each. @param {Reading[]} readings */
function plausible(readings) {
  const undoubted = TABLE_COST.table + TABLE_COST.empty + AS_PLAUSIBLE;
  const empty = readings.filter(({ isEmpty, cost }) => isEmpty && cost < undoubted);
  const sorted = readings
    .filter((reading) => reading.isEmpty || !empty.some((each) => isStrainedBeside(reading, each)))
    .sort((a, b) => a.cost - b.cost);
  const near = sorted.filter(({ cost }) => cost <= sorted[0].cost + AS_PLAUSIBLE);
  const keys = near.map(({ form, given }) => {
    const values = Object.entries(given).map(([name, { text }]) => `${name}=${text}`);
    return JSON.stringify([form.game, form.kind, form.id, values.sort()]);
  });
  const distinct = near.filter((_, at) => keys.indexOf(keys[at]) === at);
  if (distinct[0]?.unplaced.length) return distinct.slice(0, 1);
  // The cheapest of `Heavy armor` is not the cheapest armor.
  const ranking = distinct.filter(({ given }) => Object.values(given).some((g) => g.extreme));
  if (new Set(ranking.map(({ form }) => form)).size > 1) return [];
  return distinct.length > MOST_READINGS ? [] : distinct.flatMap(bothOptions);
}

/** @param {Reading} reading @returns {Reading[]} */
function bothOptions(reading) {
  const open = Object.entries(reading.given).filter(([, { choices }]) => choices);
  const [name, { choices = [] }] = open[0] ?? ["", {}];
  if (open.length !== 1 || choices.length !== 2) return [reading];
  return choices.map((text) => ({ ...reading, given: { ...reading.given, [name]: { text } } }));
}
