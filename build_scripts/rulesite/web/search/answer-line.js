// Draws the hit that answers a question.

import { h } from "preact";
import { queryFor } from "../calculator/address.js";
import { _ } from "../page/language.js";
import { siteUrl } from "../page/site.js";
import { python } from "../python/client.js";
import { myNumbers } from "../tables/my-numbers.js";
import { remarksOn, titleOf } from "./captions.js";
import { figuresOf } from "./figures.js";
import { where } from "./hits.js";

const LONGEST_FIGURE = 32;

/** The table's address, with the facets that the question names, if it has them all. @param {Question} question */
function listUrl({ reading: { form }, chips, rows = [] }) {
  const hasNoChip = (/** @type {Chip} */ { slot, given }) =>
    !slot.facet || given?.extreme || (given?.isDenied && slot.type === "option");
  if (chips.some(hasNoChip)) return form.url;
  const choices = chips.map(({ slot, text, given }) => {
    if (!given?.compare) return [slot.facet ?? "", given?.upTo ? `${text}..${given.upTo}` : text];
    // An address has only ranges that hold their ends.
    const figures = rows.map((row) => slot.spans?.[row]?.[0] ?? 0).sort((a, b) => a - b);
    const range =
      given.compare[0] === "<" ? `..${figures.at(-1) ?? text}` : `${figures[0] ?? text}..`;
    return [slot.facet ?? "", range];
  });
  return `${form.url}?${new URLSearchParams(choices)}`;
}

/** @param {Question} question @param {CalculatorSpec | undefined} spec */
function urlOf(question, spec) {
  const { reading, inputs, rows = [], isList } = question;
  if (spec) return spec.url + queryFor(spec, inputs);
  if (isList) return listUrl(question);
  return (rows.length === 1 && reading.form.slots[0].options?.[rows[0]]?.url) || reading.form.url;
}

/**
 * @param {Question} question @param {CalculatorSpec | undefined} spec
 * @param {import("./figures.js").Reply[] | undefined} replies
 * @param {Hit[]} rows Those that the answer is from.
 * @returns {Line}
 */
export function answerLine(question, spec, replies, rows) {
  const { game, title } = question.reading.form;
  const figures = replies ? figuresOf(question, replies) : [];
  const shown = figures.map(({ name, label, text, unit }) =>
    h(
      "span",
      { class: text.length > 9 ? "figure long" : "figure" },
      h("small", null, label),
      " ",
      // As a status, it would be no part of the option's name.
      h("b", null, h("output", { name, role: "none" }, text), unit && ` ${unit}`),
      " ",
    ),
  );
  const isSentence = figures[0]?.text.length > LONGEST_FIGURE;
  const isDownloading = !replies && python.isStarted && !python.isRunning && python.progress < 1;
  const percent = Math.floor(python.progress * 100);
  const [error] = replies?.flatMap(({ errors }) => Object.values(errors ?? {})) ?? [];
  const remarks = remarksOn(question, myNumbers(game).character?.name);
  if (replies && question.isComplete && !figures.length)
    remarks.unshift(
      question.reading.measure
        ? _("Search cannot work that out.")
        : spec
          ? _("The rules give no figure for that.")
          : _("That cell is empty."),
    );
  const more =
    error ??
    (isDownloading
      ? _("Downloading the rules engine: {percent}%", { percent })
      : remarks.join(" "));
  const badge = !question.isList && rows.find(({ entry }) => entry.isHouseRule)?.entry.basis;
  return {
    href: siteUrl(urlOf(question, spec)),
    content: [
      h(
        "span",
        { class: "name" },
        `${titleOf(question)} `,
        badge && h("span", { class: "basis" }, badge),
      ),
      h("span", { class: isSentence ? "figures sentence" : "figures" }, replies ? shown : "…"),
      where(game, spec ? _("{title} calculator", { title }) : title),
      more && h("span", { class: "more whole" }, more),
    ],
    question,
    isAnswer: true,
    said: figures
      .map(({ label, text, unit }) => `${label} ${text} ${unit ?? ""}`.trim())
      .join(", "),
    isBusy: !replies,
  };
}
