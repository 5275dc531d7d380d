// Which figure of a roll a question asks for: its average, one of its ends, or both.

import { isAny } from "../language-words.js";

export const MEASURE_WORDS = /** @type {const} */ (["average", "lowest", "highest", "span"]);

/** Nothing for `average highest`, which is no figure of a total. @param {string[]} words @returns {keyof Measures | undefined} */
export function measureIn(words) {
  const [mean, lowest, highest, span] = MEASURE_WORDS.map((name) =>
    words.some((word) => isAny(word, name)),
  );
  if (mean) return lowest || highest ? undefined : "mean";
  if (lowest === highest) return lowest || span ? "span" : undefined;
  // `maximum range` is no end of a roll.
  return span ? undefined : lowest ? "lowest" : "highest";
}
