// Makes what people type comparable with what authors wrote.

/** Lower-case words, without accents or punctuation. @param {string} text @returns {string[]} */
export const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A name with nothing between its words, so that `headbutt` is `Head Butt`. @param {string} text */
export const joined = (text) => wordsOf(text).join("");

/** The word and what it may be the singular or plural of. @param {string} word */
export function forms(word) {
  const others = word.endsWith("s")
    ? [/s$/, /es$/].map((ending) => word.replace(ending, ""))
    : [`${word}s`, `${word}es`, word.replace(/y$/, "ies"), word.replace(/fe?$/, "ves")];
  others.push(word.replace(/ies$/, "y"), word.replace(/ves$/, "f"), word.replace(/ves$/, "fe"));
  return word.length > 2 ? [...new Set(others)].filter((other) => other !== word) : [];
}

/**
 * What stands under each key that is one slip of the finger from `word`, or `slips` edits.
 * @template T
 * @param {import("minisearch/SearchableMap").default<T>} map
 * @param {string} word
 * @returns {T[]}
 */
export function nearMisses(map, word, slips = 1) {
  const found = [...map.fuzzyGet(word, slips).values()].map(([value]) => value);
  for (let at = 1; at < word.length; at++) {
    const swapped = map.get(word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1));
    if (swapped !== undefined) found.push(swapped);
  }
  return found;
}
