// Draws one line of the search results.

import { h } from "preact";
import { queryFor } from "../calculator/ask.js";
import { modeOf } from "../calculator/stored.js";
import { root, site, siteUrl } from "../page/site.js";
import { python } from "../python/client.js";
import { matters } from "./questions.js";

const SNIPPET = { before: 24, length: 72 };

/** @param {string} game @param {(string | undefined)[]} places */
function where(game, ...places) {
  const gameName = Object.keys(site.games).length > 1 ? site.games[game] : "";
  return h("span", { class: "where" }, [...places, gameName].filter(Boolean).join(" · "));
}

/** @param {string} text @param {string} word */
function snippet(text, word) {
  const at = text.toLowerCase().indexOf(word);
  const start = at > SNIPPET.before ? text.indexOf(" ", at - SNIPPET.before) + 1 : 0;
  const end = start + SNIPPET.length;
  return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

/** @param {Hit} hit @param {string} query @param {Record<string, string>} readings */
export function entryLine({ entry, group }, query, readings) {
  const { name, figures = [], details = [], text } = entry;
  const read = (/** @type {Fact} */ fact) => (fact[2] && readings[fact[2]]) || "";
  const shown = figures.map((fact) =>
    h(
      "span",
      { class: "figure" },
      h("small", null, read(fact) ? fact[1] : fact[0]),
      h("b", { class: read(fact) ? "mine" : undefined }, read(fact) || fact[1]),
    ),
  );
  // An entry that was found by a word in its notes shows that note first.
  const [word] = query.trim().toLowerCase().split(" ");
  const has = (/** @type {string} */ words) => Number(words.toLowerCase().includes(word));
  const facts = details.map((fact) => `${fact[0]} ${read(fact) || fact[1]}`.trim());
  if (!has(name)) facts.sort((a, b) => has(b) - has(a));
  const more = snippet(facts.join(" · ") || text || "", has(name) ? "" : word);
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
      more && h("span", { class: "more" }, more),
    ],
  };
}

/** @param {Question} question @param {Answer | undefined} answer */
export function answerLine(question, answer) {
  const { spec, inputs } = question;
  const mode = modeOf(spec, inputs);
  const relevant = spec.inputs.filter(
    (input) => matters(question, input) && (input.mode ?? mode) === mode,
  );
  const given = relevant.flatMap(({ name, label, type, options }) => {
    if (!(name in inputs)) return [];
    if (options) return options.find(([id]) => id === inputs[name])?.[1] ?? [];
    return type === "yes-no" ? label : `${label} ${inputs[name]}`;
  });
  const assumed = relevant
    .filter(
      (input) => !(input.name in inputs || input.more || input.options) && input.type !== "yes-no",
    )
    .flatMap((input) => (input.default ? `${input.label} ${input.default}` : []));
  const results = (answer?.shown ?? [])
    .filter(({ name }, at) => !at || !(name in inputs))
    .slice(0, 2)
    .reverse();
  const shown = results.map(({ label, text, unit }) =>
    h(
      "span",
      { class: "figure" },
      h("small", null, label),
      " ",
      h("b", null, text, unit && ` ${unit}`),
    ),
  );
  const isDownloading = !answer && python.isStarted && !python.isRunning && python.progress < 1;
  const waiting = isDownloading
    ? `Downloading the rules engine: ${Math.floor(python.progress * 100)}%`
    : assumed.length > 0 && `With ${assumed.join(", ")}`;
  const more = Object.values(answer?.errors ?? {})[0] ?? waiting;
  return {
    href: siteUrl(spec.url + queryFor(spec, inputs)),
    content: [
      h("span", { class: "name" }, given.join(", ")),
      h("span", { class: "figures" }, shown.length ? shown : !answer && "…"),
      where(spec.game, `${spec.title} calculator`),
      more && h("span", { class: "more whole" }, more),
    ],
    isAnswer: true,
  };
}
