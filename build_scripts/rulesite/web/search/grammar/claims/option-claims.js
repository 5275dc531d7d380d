// What the name of a row, or of a column's value, could be used for.

import { isAny } from "../../language-words.js";
import { USE_COST } from "../costs.js";
import {
  encloses,
  isAt,
  isHeadCount,
  isValueOf,
  stretchOf,
  withToken,
  wordBefore,
} from "../stretches.js";

/** @param {Sentence} sentence @param {Mention[]} equals One slot's options, on the same tokens. @returns {Generator<Claim>} */
export function* ofOptions({ form, tokens, mentions }, equals) {
  const [best] = equals;
  const { slot } = best.sense;
  const options = [...new Set(equals.flatMap((mention) => mention.sense.option ?? []))];
  // The `kick` of `jump kick` is no other row, and nor is the `leather` of `leather armor`.
  if (mentions.some((m) => m.sense.slot === slot && m.sense.option && encloses(m, best))) return;

  const labels = mentions.filter((m) => m.sense.kind === "label" && m.sense.slot === slot);
  const followsLabel = labels.some((m) => m.last === best.first - 1);
  const isLabelled = followsLabel || labels.some((m) => m.first === best.last + 1);
  // `heavy` alone is no armor, but `vs heavy` is.
  const isPointedAt =
    slot === form.slots[0] || isLabelled || isAny(wordBefore(tokens, best), "against", "onto");
  // A second name for the row that is chosen: `bazooka rocket launcher`.
  if (options.length === 1 && !best.isShort && !best.isGuess && !best.isPartial) {
    const given = { text: options[0].id };
    yield { ...stretchOf(best), cost: best.cost + USE_COST.act, kind: "echoes", slot, given };
  }
  if (best.isShort || (best.isPartial && !isPointedAt)) return;
  // `head shot` is no `Head Butt`, nor a `hard task` `Hard to Kill`.
  const isOtherName =
    isAt(tokens, best.last + 1, "acts", "generic") &&
    !mentions.some((m) => m.first === best.last + 1 && !m.isPartial);
  if (best.isPartial && form.kind === "table" && isOtherName) return;
  // A bare number is not the row `5th`.
  const { number, isOrdinal } = tokens[best.first];
  const isBare = best.first === best.last && number !== undefined && !isOrdinal;
  // `3 fares` counts them, unless the table is named first: `wizard 3 spells`.
  const isCount =
    mentions.some(
      (m) => m.sense.wanted && isValueOf(tokens, best.first, m) && m.first > best.last,
    ) && !mentions.some((m) => m.sense.kind === "call" && m.last === best.first - 1);
  if (isBare && isCount && !isLabelled) return;
  if (isBare && !isLabelled && (form.kind === "calculator" || isHeadCount(tokens, best.first)))
    return;
  // `a starport` is none of class A.
  if (best.first === best.last && isAt(tokens, best.first, "articles") && !followsLabel) return;
  const choices = options.map((option) => option.id);
  const given = choices.length > 1 ? { text: choices[0], choices } : { text: choices[0] };
  yield { ...stretchOf(best), kind: "gives", slot, given };
  const next = best.last + 1;
  const repeated = options.filter(({ span }) => span?.every((end) => end === tokens[next]?.number));
  if (repeated.length === 1 && form.kind === "calculator" && !tokens[next].isAfterBreak) {
    // The name that follows the number has the better claim to it.
    const isBeforeLabel = mentions.some((m) => m.first === next + 1 && m.sense.kind === "label");
    const stretch = withToken(best, next, isBeforeLabel ? USE_COST.echo : 0);
    yield { ...stretch, kind: "gives", slot, given: { text: repeated[0].id } };
  }
}

/** `is a staff bash or slash` asks for the column that has both. @param {Sentence} sentence @returns {Claim[]} */
export function ofAlternatives({ form, tokens, mentions }) {
  const values = mentions.filter((m) => m.sense.option?.rows && !m.isGuess && !m.isScattered);
  return values.flatMap((one) => {
    const { slot } = one.sense;
    const wanted = form.wanted.filter(({ name }) => name === slot?.name);
    const others = values.filter((m) => m.sense.slot === slot && m.first === one.last + 2);
    if (!isAt(tokens, one.last + 1, "or") || !wanted.length) return [];
    return others.map(({ mask, last }) => {
      const both = { ...withToken(one, one.last + 1), last };
      return { ...both, mask: both.mask | mask, kind: "wants", wanted };
    });
  });
}
