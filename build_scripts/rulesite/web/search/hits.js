// Draws the hit of a row, a page or a calculator.

import { h } from "preact";
import { root, site } from "../page/site.js";
import { passage, placesIn } from "./passages.js";

const LENGTH = { figure: 64, cells: 72, passage: 130 };

/** @param {string} game @param {(string | undefined)[]} places */
export function where(game, ...places) {
  const gameName = Object.keys(site.games).length > 1 ? site.games[game] : "";
  return h("span", { class: "where" }, [...places, gameName].filter(Boolean).join(" · "));
}

/** With these cells in place of its usual figures. @param {Hit} hit @param {string[][]} cells @returns {Hit} */
export function leadingWith(hit, cells) {
  const facts = [...(hit.entry.figures ?? []), ...(hit.entry.details ?? [])];
  // The entry's own fact knows its reading for My numbers.
  const own = cells.map((cell) => facts.find(([label]) => label === cell[0]) ?? cell);
  const figures = own.filter(([, text]) => text.length <= LENGTH.figure);
  const details = [...new Set([...own, ...facts])].filter((fact) => !figures.includes(fact));
  return { ...hit, entry: { ...hit.entry, figures, details } };
}

/**
 * @param {Hit} hit
 * @param {string[]} words Those of the query that say something.
 * @param {Record<string, string>} readings
 * @param {string} text The entry's long text, if it has arrived.
 * @returns {Line}
 */
export function entryLine({ entry, group, isBegun }, words, readings, text) {
  const { name, figures = [], details = [] } = entry;
  const read = (/** @type {string[]} */ fact) => (fact[2] && readings[fact[2]]) || "";
  const shown = figures.map((fact) =>
    h(
      "span",
      { class: "figure" },
      h("small", null, read(fact) ? fact[1] : fact[0]),
      h("b", { class: read(fact) ? "mine" : undefined }, read(fact) || fact[1]),
    ),
  );
  // What the name does not explain is shown where it stands: in a cell, or in the text.
  const others = isBegun ? [] : words.filter((word) => !placesIn(name, [word]).length);
  const count = (/** @type {string} */ part) =>
    new Set(placesIn(part, others).map(({ word }) => word)).size;
  const facts = details.map((fact) => `${fact[0]} ${read(fact) || fact[1]}`.trim());
  const counts = new Map(others.length ? facts.map((fact) => [fact, count(fact)]) : []);
  const cells =
    facts.sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).join(" · ") ||
    entry.text ||
    "";
  const isPassage = others.length > 0 && Boolean(text) && count(text) > count(cells);
  const source = isPassage ? text : cells || text.slice(0, 2 * LENGTH.cells);
  const pieces = passage(source, others, isPassage ? LENGTH.passage : LENGTH.cells);
  const more = pieces.map((piece, at) => (at % 2 ? h("mark", null, piece) : piece));
  return {
    href: root.href + group.url + entry.link,
    content: [
      h(
        "span",
        { class: "name" },
        `${name} `,
        entry.basis && h("span", { class: "basis" }, entry.basis),
      ),
      shown.length > 0 && h("span", { class: "figures" }, shown),
      where(group.game, group.where, entry.also),
      source && h("span", { class: isPassage ? "more whole" : "more" }, more),
    ],
  };
}
