// What a form's slots are to each other.

import { isAny } from "../language-words.js";
import { wordsOf } from "../words.js";

/** The name of a table's first slot, which is its row. */
export const ROW = "";
/** The name of the slot that says how many of that row there are. */
export const TIMES = "×";

/** Whether it names a table's row. @param {Mention} mention */
export const isRow = ({ sense }) => sense.kind === "option" && sense.slot?.name === ROW;

/** Whether its rows have no names but the numbers that find them, as in a random table. @param {QuestionForm} form */
const isNamedByNumber = ({ slots: [rows, ...others], lookUp }) =>
  others.some(({ name, label }) => name === lookUp && label === rows.label) &&
  !/^\p{L}/u.test(rows.options?.[0].names[0] ?? "");

/** Whether the name of the row that is found would only repeat the question. @param {Reading} reading */
export const givesOwnName = ({ form, given }) =>
  isNamedByNumber(form) && (form.lookUp ?? "") in given;

/** @param {Slot[]} slots */
export const numberSlots = (slots) => slots.filter((slot) => slot.type === "number");

/** The row that a calculator is about, if its first input is one. @param {QuestionForm} form */
export const subjectOf = ({ slots: [first] }) => (first.type === "option" ? first : undefined);

/** The input that is a number of dice. @param {QuestionForm} form */
export const poolOf = ({ slots }) => numberSlots(slots).find(({ name }) => isAny(name, "pool"));

/** Whether a slot's names hold a word of some class. @param {Slot} slot @param {import("../language-words.js").WordClass[]} names */
export const isCalledAny = ({ words }, ...names) =>
  wordsOf(words.join(" ")).some((word) => isAny(word, ...names));

/** @param {Slot} slot @param {string} word */
export const holdsWord = ({ words }, word) => wordsOf(words.join(" ")).includes(word);

/** Whether `+3` could only be a change to it, as to a score of 3 to 18. @param {Slot} slot */
export const isUnsigned = ({ role, bounds }) => role === "instead" || (bounds?.[0] ?? 0) >= 1;

/** @type {WeakMap<QuestionForm, Slot[]>} */
const againstByForm = new WeakMap();

/** The other side's slots: by their roles, else by their names, else the second of two numbers. @param {QuestionForm} form */
export function againstSlots(form) {
  if (!againstByForm.has(form)) {
    const [first, ...others] = form.kind === "calculator" ? form.slots : [];
    const declared = form.slots.filter(({ role }) => role === "against" || role === "target");
    const named = others.filter((slot) => isCalledAny(slot, "opponent"));
    const isPair = first?.type === "number" && numberSlots(others).length === 1;
    const bears = (/** @type {Slot} */ { decides }) =>
      decides?.includes(form.wanted[0].name) ?? true;
    const guessed = (named.length ? named : isPair ? numberSlots(others) : []).filter(
      (slot) => !slot.role && !slot.isRoll && !isCalledAny(slot, "from") && bears(slot),
    );
    againstByForm.set(form, declared.length ? declared : guessed);
  }
  return againstByForm.get(form) ?? [];
}

/** The other side's slot that goes by the same names as one's own: `rank 5 vs rank 3`. @param {QuestionForm} form @param {Slot} slot */
export const mirrorOf = (form, slot) =>
  slot === form.slots[0] && !slot.role ? numberSlots(againstSlots(form))[0] : undefined;

/** A value that could be several options is asked for. @param {Slot} slot @param {Given} given @param {Chip["state"]} state @returns {Chip} */
export const chipOf = (slot, given, state = "given") =>
  given.choices
    ? { slot, given, text: "", state: "missing" }
    : { slot, given, text: given.text, state };

/** A missing end is open. @param {Slot["bounds"] | null} span @param {number} number */
export const isWithin = (span, number) =>
  Boolean(span) && (span?.[0] ?? number) <= number && number <= (span?.[1] ?? number);
