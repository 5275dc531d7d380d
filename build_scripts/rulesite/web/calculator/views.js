// Draws an answer: its results, its working and its odds.

import { h } from "preact";
import { _ } from "../page/language.js";
import { tableUrl } from "../page/site.js";

/** @param {{shown: NonNullable<Answer["shown"]>}} props */
export function Results({ shown }) {
  // As many letters as fit in the headline's size, alone or beside other figures.
  const most = shown.length > 1 ? 6 : 9;
  // As a status of its own, each figure would be read out without its label.
  const results = shown.map(({ name, label, text, unit }) =>
    h(
      "label",
      { key: name, class: text.length > most ? "wordy" : undefined },
      h("span", null, label),
      h("b", null, h("output", { name, role: "none" }, text), unit && h("small", null, ` ${unit}`)),
    ),
  );
  return h(
    "div",
    { class: "results", role: "status" },
    results[0],
    h("div", null, results.slice(1)),
  );
}

/** @param {{game: string, steps: Step[]}} props */
export function Steps({ game, steps }) {
  const lines = steps.map(({ text, value, basis, row }) => {
    const mark = basis !== "book" && h("span", { class: "basis" }, basis);
    const content = [h("span", null, text, " ", mark), h("b", null, value)];
    const line = row ? h("a", { href: tableUrl(game, row) }, content) : h("div", null, content);
    return h("li", null, line);
  });
  return h("ol", { class: "steps", "aria-label": _("The working") }, lines);
}

/** A table, so that a screen reader gets every figure. @param {Chart} chart */
export function OddsChart({ title, bars }) {
  const tallest = Math.max(...bars.map((bar) => bar.chance)) || 1;
  const rows = bars.map(({ label, chance, text }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      h("td", null, h("i", { style: { "--share": chance / tallest } }), text),
    ),
  );
  return h("table", { class: "odds" }, h("caption", null, title), h("tbody", null, rows));
}
