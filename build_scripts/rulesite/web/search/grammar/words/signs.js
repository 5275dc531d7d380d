// Puts signs and digits in place of the words for them: `twenty or more` is `20 >=`.

import { folded } from "../../folding.js";
import { wordsFor } from "../../language-words.js";

// The space of `1 000`. A plain one before other digits may part two numbers: `str 4 250 lb`.
const THOUSANDS = /(?<=\b\d{1,3})(?:[\u00a0\u202f](?=\d{3}\b)| (?=000\b))/g;

/** @type {[RegExp, string][] | undefined} */
let rewrites;

/** @param {string} word */
const literal = (word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** Any of some words, as a pattern that prefers the longest. @param {string[]} words */
export const anyOf = (words) =>
  `(?<![\\p{L}])(?:${[...words]
    .sort((a, b) => b.length - a.length)
    .map(literal)
    .join("|")})(?![\\p{L}])`;

/** The text in lower case, with signs and digits in place of the words for them. @param {string} text */
export function withSigns(text) {
  const rule = (/** @type {string} */ pattern, /** @type {string} */ sign) =>
    /** @type {[RegExp, string]} */ ([new RegExp(pattern, "gu"), sign]);
  const digits = () => anyOf(wordsFor("numbers").slice(1, 10));
  const numeral = () => anyOf([...wordsFor("numbers"), ...wordsFor("tens")]);
  rewrites ??= [
    rule("[−–—]", "-"),
    rule("⁄", "/"),
    rule("->|→|=>", ` ${wordsFor("to")[0]} `),
    rule(" ?@ ?", ` ${wordsFor("at")[0]} `),
    rule("≥", ">="),
    rule("≤", "<="),
    // `P(hit)`, unless it is part of a sum.
    rule(
      String.raw`(?<=^|\p{L}{2} )pr?\(((?:[^()]|\([^()]*\))*)\)(?= ?(?:$|[,?]|\p{L}{2}))`,
      `${wordsFor("chance")[0]} $1 `,
    ),
    // The hyphen of `twenty-one` is no minus.
    rule(`(?<=${numeral()})-(?=${numeral()})`, " "),
    ...wordsFor("tens").flatMap((word, at) => [
      rule(`${anyOf([word])}[ -]${anyOf(wordsFor("andOne"))}`, `${at + 2}1`),
      rule(`${anyOf([word])} (?=${digits()})`, String(at + 2)),
      rule(anyOf([word]), `${at + 2}0`),
    ]),
    ...wordsFor("numbers").map((word, at) => rule(anyOf(word.split(" ")), String(at))),
    ...wordsFor("ordinals").map((word, at) =>
      rule(anyOf(word.split(" ")), `${at + 1}${wordsFor("ordinalEndings")[0]}`),
    ),
    rule(anyOf(wordsFor("half")), "1/2"),
    ...wordsFor("shorthand")
      .map((words) => words.split(" "))
      .map(([word, ...meaning]) => rule(anyOf([word.replaceAll("_", " ")]), meaning.join(" "))),
    // In `from 3 up to 5` it is the end of a change, and no bound.
    rule(
      `(?<=${anyOf(wordsFor("from"))} [\\p{L} ]*[\\d.]+ )${anyOf(wordsFor("upTo"))}(?= \\d)`,
      wordsFor("to")[0],
    ),
    rule("(?<=[,?] )%|(?<=\\p{L}{2} ?)%$", ` ${wordsFor("chance")[0]} `),
    // This one may stand by a name too: `a tie or better`.
    rule(anyOf(wordsFor(">=")), ">="),
    .../** @type {const} */ (["<=", ">", "<"]).map((sign) => {
      const words = anyOf(wordsFor(sign));
      return rule(
        `${words}(?= (?:\\p{L}+ )?[-+]?[dw]?\\d)|(?<=\\d )${words}|(?<=\\d ?\\p{L}+ )${words}$`,
        sign,
      );
    }),
    // These come last, since `au moins 5` holds a minus.
    rule(`${anyOf(wordsFor("plus"))}(?= ?\\d)`, "+"),
    rule(`${anyOf(wordsFor("minus"))}(?= ?\\d)`, "-"),
  ];
  // Folding would turn 3½ into 31/2.
  const spaced = text.replace(THOUSANDS, "").replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2");
  const plain = folded(spaced).replace(/\s+/g, " ");
  return rewrites.reduce((sofar, [pattern, sign]) => sofar.replace(pattern, sign), plain);
}
