// How a question was read, as chips: each value can be changed, or filled in, where it stands.

import { h } from "preact";
import { useState } from "preact/hooks";
import { _, forReader } from "../page/language.js";
import { chipText, namesChosen } from "./captions.js";
import { numberText, tokensOf } from "./grammar/words/tokens.js";

// A longer list is quicker typed than scrolled, and slow to draw.
const MOST_OPTIONS = 100;
const STATES = ["missing", "given", "mine", "idle", "assumed"];

/** @typedef {(reading: Reading) => void} Change */

/** What is typed into a number's chip. Half a number leaves the value missing. @param {string} text @param {Given} [before] @returns {Given} */
function numberGiven(text, before) {
  const [token, more] = tokensOf(text);
  if (token?.number === undefined || more) return { text, choices: [] };
  return { text: numberText(token.number), compare: before?.compare };
}

/** @param {Chip} chip @param {(given: Given) => void} give @param {boolean} mayBeEmpty */
function control(chip, give, mayBeEmpty) {
  const { slot, text, given, state } = chip;
  if (given?.extreme) return h("span", null, chipText(chip));
  if (slot.type === "yes-no") {
    const onChange = (/** @type {any} */ { target }) =>
      give({ text: target.checked ? "yes" : "no" });
    return [h("input", { type: "checkbox", checked: text === "yes", onChange }), slot.label];
  }
  if (slot.type === "number") {
    const sign = given?.compare?.replace("<=", "≤").replace(">=", "≥");
    const onInput = (/** @type {any} */ { target }) => give(numberGiven(target.value, given));
    const defaultValue = forReader(given?.upTo ? `${text}…${given.upTo}` : text);
    const inputMode = (slot.bounds?.[0] ?? -1) < 0 ? "text" : "decimal";
    const field = {
      type: "text",
      inputMode,
      defaultValue,
      onInput,
      placeholder: state === "missing" ? "?" : "–",
      autocomplete: "off",
      style: { "--letters": defaultValue.length },
    };
    return [
      h("span", null, slot.label, sign && ` ${sign}`),
      h("input", /** @type {any} */ (field)),
    ];
  }
  const all = slot.options ?? [];
  const fitting = all.filter(
    ({ id }) => given?.choices?.includes(id) ?? (all.length <= MOST_OPTIONS || id === text),
  );
  const options = (fitting.length ? fitting : all).map(({ id, names }) =>
    h("option", { value: id }, names[0]),
  );
  const empty =
    state === "missing"
      ? _("{label}?", { label: slot.label })
      : _("{label}: none", { label: slot.label });
  const onChange = (/** @type {any} */ { target }) => give({ text: target.value });
  // The list lies unseen over its value, so that the chip is only as wide as that.
  return [
    h("span", { class: "picked", "aria-hidden": true }, namesChosen(slot, text) || empty),
    h(
      "select",
      { "aria-label": slot.label, value: text, onChange },
      (mayBeEmpty || !text) && h("option", { value: "" }, empty),
      options,
    ),
  ];
}

/** @param {{question: Question, spec?: CalculatorSpec, change: Change}} props */
export function Chips({ question: { reading, chips }, spec, change }) {
  // The order is kept while chips are changed, so that none moves from under a finger.
  const [order] = useState(() =>
    STATES.flatMap((state) => chips.flatMap((chip) => (chip.state === state ? chip.slot : []))),
  );
  const slots = new Set([...order, ...chips.map(({ slot }) => slot)]);
  const values = [...slots].map((slot) => {
    const chip = chips.find((each) => each.slot === slot);
    if (!chip) return null;
    const { name } = slot;
    const give = (/** @type {Given} */ given) =>
      change({ ...reading, given: { ...reading.given, [name]: given } });
    const mayBeEmpty = Boolean(spec?.inputs.find((input) => input.name === name)?.optional);
    return h(
      "label",
      { key: name, class: `read ${chip.state}`, "data-type": chip.given?.extreme ?? slot.type },
      control(chip, give, mayBeEmpty),
    );
  });
  const unplaced = reading.unplaced.map((word, at) => {
    const onClick = () =>
      change({ ...reading, unplaced: reading.unplaced.filter((_word, other) => other !== at) });
    const label = _("Leave out “{word}”", { word });
    return h(
      "button",
      { key: `-${at}`, type: "button", class: "read unplaced", "aria-label": label, onClick },
      word,
    );
  });
  return h(
    "div",
    { class: "how-read", role: "group", "aria-label": _("How the question was read") },
    unplaced,
    values,
  );
}
