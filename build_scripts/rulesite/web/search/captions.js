// Says in words how a question was read.

import { _, forReader } from "../page/language.js";
import { isCalledAny } from "./grammar/slots.js";

const COMPARED = {
  "<": (/** @type {Fields} */ fields) => _("{label} under {value}", fields),
  "<=": (/** @type {Fields} */ fields) => _("{label} {value} or less", fields),
  ">": (/** @type {Fields} */ fields) => _("{label} over {value}", fields),
  ">=": (/** @type {Fields} */ fields) => _("{label} {value} or more", fields),
};

/** @typedef {import("../page/language.js").Fields} Fields */

/** @param {Slot} slot @param {string} text One id, or a list of them. */
export function namesChosen({ label, options = [] }, text) {
  const chosen = options.filter(({ id }) => id === text || text.split(", ").includes(id));
  const value = chosen.map(({ names }) => names[0]).join(", ");
  // Several columns may hold `fire`, where a row's name speaks for itself, unless it is `3`.
  return chosen[0]?.rows || /^\d+$/.test(value) ? _("{label}: {value}", { label, value }) : value;
}

/** @param {Chip} chip */
export function chipText({ slot, text, given }) {
  const { label, type } = slot;
  if (given?.extreme === "highest") return _("{label}: highest", { label });
  if (given?.extreme) return _("{label}: lowest", { label });
  if (type === "yes-no") return text === "yes" ? label : _("{label}: no", { label });
  if (type === "option" || !text) {
    const value = namesChosen(slot, text) || _("{label}: none", { label });
    return given?.parts?.length ? `${value} (${given.parts[0]})` : value;
  }
  const [low, high] = [text, given?.upTo ?? ""].map(forReader);
  const value = high ? _("{low} to {high}", { low, high }) : low;
  if (given?.compare) return COMPARED[given.compare]({ label, value });
  const parts = given?.parts?.join(", ");
  return parts ? _("{label} {value} ({parts})", { label, value, parts }) : `${label} ${value}`;
}

/** @param {Question} question @param {Chip["state"][]} states */
const inState = ({ chips }, ...states) => chips.filter(({ state }) => states.includes(state));

/** @param {Question} question */
export function titleOf(question) {
  const { kind, title } = question.reading.form;
  const said = inState(question, "given", "mine");
  // `d100 55` is the same in every random table.
  const isTold = said.some(({ slot }) => kind === "calculator" || !slot.isRoll);
  return [...(isTold ? [] : [title]), ...said.map(chipText)].join(", ");
}

/** All that the reader should know before trusting the figure, or why there is none. @param {Question} question @param {string} [character] */
export function remarksOn(question, character) {
  const { unplaced, actor, form } = question.reading;
  const listed = (/** @type {Chip[]} */ chips) => chips.map(chipText).join(", ");
  // Translators: between two quoted words.
  const words = unplaced.join(_("”, “"));
  if (words) return [_("No answer, as “{words}” could not be placed.", { words })];
  const missing = inState(question, "missing").map(({ slot }) => slot.label);
  if (missing.length) return [_("Still needed: {inputs}.", { inputs: missing.join(", ") })];
  if (!question.isComplete) return [_("No row of {table} has that.", { table: form.title })];
  const [mine, idle] = [inState(question, "mine"), inState(question, "idle")];
  // Where a change starts is worth saying, even if that is at nothing.
  const assumed = inState(question, "assumed").filter(
    ({ slot, text }) => !["", "0", "no"].includes(text) || (text && isCalledAny(slot, "from")),
  );
  return [
    actor && _("{name} attacks.", { name: actor }),
    mine.length > 0 &&
      (character
        ? _("{values}, from {name}’s sheet.", { values: listed(mine), name: character })
        : _("{values}, from My numbers.", { values: listed(mine) })),
    assumed.length > 0 && _("With {values}.", { values: listed(assumed) }),
    idle.length > 0 && _("No difference here: {values}.", { values: listed(idle) }),
  ].filter(Boolean);
}
