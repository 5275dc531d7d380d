// What a cover says, to a calculator and to a table alike. A wish is a claim that asks for a result
// or a column.

import { measureIn } from "./measures.js";
import { isAt } from "./stretches.js";

/** @param {Claim[]} cover @param {Claim["kind"]} kind */
export const claimsOf = (cover, kind) => cover.filter((claim) => claim.kind === kind);

/** The claim that uses a token. @param {Claim[]} cover @param {number} at */
export const claimOn = (cover, at) => cover.find(({ mask }) => at >= 0 && mask & (1 << at));

/** Whether a number counts something that is passed over: `3 of us`. @param {Token[]} tokens @param {Claim[]} cover @param {number} at @param {import("../language-words.js").WordClass[]} nouns */
export const isCounting = (tokens, cover, at, ...nouns) =>
  isAt(tokens, at + 1, "counted", ...nouns) &&
  !tokens[at + 1].isAfterBreak &&
  ["filler", "calls"].includes(claimOn(cover, at + 1)?.kind ?? "");

/**
 * Those that follow a word such as `what` come first, and the `out` of `1 out of 5` comes last.
 * @template {Stretch} T @param {Token[]} tokens @param {T[]} wishes
 */
export function askedFirst(tokens, wishes) {
  const start = tokens.findIndex((_, at) => isAt(tokens, at, "asks"));
  const rank = (/** @type {T} */ { first, last }) =>
    Number(last < start) * 2 +
    Number(first === last && isAt(tokens, first, "filler") && isAt(tokens, last + 1, "of"));
  return [...wishes].sort((a, b) => rank(a) - rank(b));
}

/** What the wishes of a question have in common; failing that, each. @param {Wanted[][]} wishes */
export function wantedOf(wishes) {
  const narrowed = wishes.map((wish) =>
    wishes.reduce((left, other) => {
      const common = left.filter((wanted) => other.includes(wanted));
      return common.length ? common : left;
    }, wish),
  );
  const all = [...new Set(narrowed.flat())];
  // `swim speed` asks for a part of the column, and not for all of it too.
  return all.filter(
    ({ name, isPart }) => isPart || !all.some((other) => other.isPart && other.name === name),
  );
}

/** Whether two different things are asked for with no word between them: `damage type`. @param {Claim[]} wishes */
export const areRunTogether = ([one, other, third]) =>
  Boolean(other) &&
  !third &&
  one.last + 1 === other.first &&
  !one.wanted?.some(({ name }) => other.wanted?.some((each) => each.name === name));

/** Whether a word that can only repeat an input has nothing to repeat. @param {Claim[]} cover @param {Record<string, Given>} given */
export const echoesNothing = (cover, given) =>
  cover.some(({ kind, slot, given: echoed }) => {
    if (kind !== "echoes" || !slot) return false;
    return echoed ? given[slot.name]?.text !== echoed.text : slot.name && !(slot.name in given);
  });

/** @param {Token[]} tokens @param {Claim[]} cover */
export const measureOf = (tokens, cover) =>
  measureIn(claimsOf(cover, "measures").map(({ first }) => tokens[first].word));

/** Whether its words for a measure make none. @param {Token[]} tokens @param {Claim[]} cover */
export const lacksMeasure = (tokens, cover) =>
  claimsOf(cover, "measures").length > 0 && !measureOf(tokens, cover);

/** The typed text of some claims. @param {Token[]} tokens @param {Stretch[]} claims */
export const textsOf = (tokens, claims) =>
  claims.map(({ first, last }) =>
    tokens
      .slice(first, last + 1)
      .map(({ text }) => text)
      .join(" "),
  );
