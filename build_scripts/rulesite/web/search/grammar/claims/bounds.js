// The bounds that a question sets on a table's column: a comparison, a range, or one of its ends.

import { isAny } from "../../language-words.js";
import { isExact, isSure } from "../costs.js";
import { isRow } from "../slots.js";
import { hasAny, isAt, numbersBeside, withToken } from "../stretches.js";
import { numberText } from "../words/tokens.js";

export const COMPARISONS = ["<", "<=", ">", ">="];
const EXTREMES = /** @type {const} */ (["highest", "lowest"]);

/** @type {(stretch: Stretch, label: Mention, given: Given) => Claim} */
const giving = (stretch, { sense: { slot } }, given) => ({
  ...stretch,
  kind: "gives",
  slot,
  given,
});

/** @type {(number: number, label: Mention) => string} */
const amount = (number, { sense }) => numberText(number * (sense.size ?? 1));

/** `level 3 or lower`, `under 5 gp` and `cost of at most 5`. @param {Sentence} sentence @param {Mention} label @returns {Claim[]} */
function comparisons({ tokens }, label) {
  const isSign = (/** @type {number} */ at) =>
    COMPARISONS.includes(tokens[at]?.word) && !tokens[at].isVague;
  const starts = [
    label,
    ...[label.last + (isAt(tokens, label.last + 1, "of") ? 2 : 1), label.first - 1]
      .filter(isSign)
      .map((at) => withToken(label, at)),
  ];
  return starts.flatMap((start) =>
    numbersBeside(tokens, start).flatMap(({ number, stretch }) => {
      const signs = tokens.flatMap((_, at) =>
        isSign(at) && at >= stretch.first - 1 && at <= stretch.last + 1 ? at : [],
      );
      return signs.map((at) => {
        const compare = /** @type {Given["compare"]} */ (tokens[at].word);
        return giving(withToken(stretch, at), label, { text: amount(number, label), compare });
      });
    }),
  );
}

/** `level 1 to 3`, `level 1-3`, `between level 1 and 3` and `2 to 10 coins`. @param {Sentence} sentence @param {Mention} label @returns {Claim[]} */
function ranges({ tokens }, label) {
  const isBetween = hasAny(tokens, "between");
  const start = isAt(tokens, label.last + 1, "between") ? withToken(label, label.last + 1) : label;
  const starts = numbersBeside(tokens, start);
  const lead = tokens[label.first - 3]?.number;
  if (label.sense.kind === "unit" && lead !== undefined)
    starts.push({ at: label.first - 3, number: lead, stretch: withToken(label, label.first - 3) });
  return starts.flatMap(({ at, number, stretch }) => {
    const [joint, end] = [tokens[at + 1]?.word, tokens[at + 2]?.number ?? NaN];
    const isJoined =
      isAny(joint, "to") || (isAny(joint, "and", "or") && (isBetween || end === number + 1));
    const [low, high] = tokens[at].ends ?? (isJoined ? [number, end] : []);
    if (!(low < high)) return [];
    const all = tokens[at].ends ? stretch : withToken(withToken(stretch, at + 1), at + 2);
    return giving(all, label, { text: amount(low, label), upTo: amount(high, label) });
  });
}

/** `most hit points`. @param {Sentence} sentence @param {Mention} label @returns {Claim[]} */
function extremes({ tokens, mentions }, label) {
  // With a row named, it is that row's own most.
  if (mentions.some((m) => isRow(m) && isExact(m))) return [];
  const at = label.first - 1;
  const extreme = EXTREMES.find((name) => isAt(tokens, at, name));
  if (!extreme || !isSure(label) || tokens[label.first].isAfterBreak) return [];
  return [giving(withToken(label, at), label, { text: extreme, extreme })];
}

/** @param {Sentence} sentence @param {Mention} label */
export const boundsOn = (sentence, label) => [
  ...comparisons(sentence, label),
  ...ranges(sentence, label),
  ...extremes(sentence, label),
];
