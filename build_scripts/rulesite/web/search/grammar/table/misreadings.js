// Words that say otherwise than a table's reading of them.

import { isAny } from "../../language-words.js";
import { wordsOf } from "../../words.js";
import { SPELLING_COST, USE_COST } from "../costs.js";
import { claimOn, claimsOf, echoesNothing } from "../cover.js";
import { isVictimsNumber } from "../people.js";
import { givesOwnName, isCalledAny, ROW } from "../slots.js";
import { endsIn, hasAny, isAt, isNumberAt } from "../stretches.js";

/** `what is +2 called`. @param {Sentence} sentence @param {Claim[]} cover */
export const hasWordForName = ({ tokens }, cover) =>
  claimsOf(cover, "filler").some(({ first }) => isAt(tokens, first, "name"));

/** Whether some words say otherwise than the reading. @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading */
export function isAtOdds(sentence, cover, reading) {
  const { given, wanted } = reading;
  return (
    // In `level 3 wizard 3rd` the row is not said twice.
    (ROW in given && givesOwnName(reading)) ||
    passesOverPrice(sentence, cover) ||
    lacksSign(sentence, given) ||
    lacksFailure(sentence, given) ||
    countsRolls(sentence, cover) ||
    lacksSave(sentence, wanted) ||
    passesOverTitle(sentence, cover, reading) ||
    cover.some(
      (c) => isMisread(sentence, cover, c, given) || isVictimsNumber(sentence, cover, c),
    ) ||
    echoesNothing(cover, given) ||
    // What the question gives, it cannot also ask for.
    wanted.some(({ name }) => name in given) ||
    (hasWordForName(sentence, cover) && (wanted.length > 0 || ROW in given))
  );
}

/** @param {Sentence} sentence @param {Claim[]} cover @param {Claim} claim @param {Record<string, Given>} given */
function isMisread({ tokens, mentions }, cover, { kind, slot, first, last, cost }, given) {
  // The `heavy` of `cheapest heavy armor` says which rows, and does not ask for a weight.
  if (kind === "wants") {
    // Nor does the `big` of `big spider hp` ask for a size.
    const next = claimOn(cover, last + 1);
    const isBeforeRow = next?.slot?.name === ROW && !isAt(tokens, first - 1, "asks");
    const describes = isBeforeRow && claimOn(cover, next.last + 1)?.kind === "wants";
    // A `strength check` goes by the figure, and is not it.
    const isTested = next?.kind === "filler" && isAt(tokens, last + 1, "checks");
    // The `1` of `9th at level 1` is the level, and not the column `1st`.
    const isValue =
      first === last &&
      isNumberAt(tokens, first) &&
      !tokens[first].isOrdinal &&
      isAt(tokens, first - 2, "at") &&
      claimOn(cover, first - 1)?.kind === "gives";
    return describes || isTested || isValue || claimOn(cover, first - 1)?.given?.extreme;
  }
  // `12 against bullets` says when a figure holds, and not which rows.
  if (kind === "gives" && slot?.options && isAny(slot.name, "against")) return true;
  // `fire monsters` are not those that are immune to it, and `poison` is not `poisoned`.
  if (kind === "gives" && slot?.options && isCalledAny(slot, "relations")) {
    const isSaid = mentions.some((m) => m.sense.slot === slot && isAny(m.word, "relations"));
    return !isSaid || cost > SPELLING_COST.plural;
  }
  if (!(ROW in given) || (kind !== "calls" && slot?.name !== ROW)) return false;
  // Neither `which kick` nor `weapons that use pistol ranges` is about the row that it names.
  if (isAt(tokens, first - 1, "listing")) return true;
  return kind !== "gives" && isAt(tokens, last + 1, "relative", "with");
}

/** `how much is a rifle magazine` asks for a price, and not for its `Magazine`. @param {Sentence} sentence @param {Claim[]} cover */
const passesOverPrice = ({ tokens, mentions }, cover) =>
  claimsOf(cover, "wants").some(
    ({ first }) =>
      claimOn(cover, first - 1)?.slot?.name === ROW && !endsIn(tokens[first - 1], "plurals"),
  ) &&
  mentions.some(
    ({ word, last, isAlike }) =>
      isAlike &&
      isAny(word, "costs") &&
      isAt(tokens, last + 1, "one") &&
      claimOn(cover, last)?.kind === "filler",
  );

/** Of a random table, `2 injuries` asks for two rolls, and `how many wolves` for no number of rows. @param {Sentence} sentence @param {Claim[]} cover */
function countsRolls({ form, tokens }, cover) {
  if (!form.slots.some(({ isRoll }) => isRoll)) return false;
  const isName = (/** @type {number} */ at) =>
    tokens[at] && !tokens[at].isFiller && !tokens[at].isAfterBreak && !isNumberAt(tokens, at);
  const isCount = (/** @type {Token} */ { number }, /** @type {number} */ at) => {
    const wasRolled = isAt(tokens, at - 1, "roll") && endsIn(tokens[at - 1], "endings");
    const { slot } = claimOn(cover, at) ?? {};
    const isLed = wasRolled || tokens[at - 1]?.isDice || (slot?.name && !slot.isRoll);
    if (number === undefined || isLed || !isName(at + 1)) return false;
    return [at + 1, at + 2].some((next) => isName(next) && endsIn(tokens[next], "plurals"));
  };
  const asksHowMany = claimsOf(cover, "gives").some(
    ({ slot, first }) => slot?.options && isAt(tokens, first - 1, "many"),
  );
  return tokens.some(isCount) || (asksHowMany && !claimsOf(cover, "wants").length);
}

/** A `strength` is not the `Str` among the saving throws. @param {Sentence} sentence @param {Wanted[]} wanted */
const lacksSave = ({ tokens }, [column]) =>
  column?.isPart &&
  isAny(wordsOf(column.label).at(-1), "abilities") &&
  wordsOf(column.label).some((word) => isAny(word, "saves")) &&
  !hasAny(tokens, "saves");

/**
 * Whether another table's title says which rows are meant: `monsters with armor class 18` are no
 * suits of armor, and `simple ranged weapons` no martial ones.
 * @param {Sentence} sentence @param {Claim[]} cover @param {Reading} reading
 */
const passesOverTitle = ({ form, titles }, cover, { given, wanted }) =>
  !(ROW in given) &&
  titles.some(
    ({ sense, mask, first, last }) =>
      sense.form !== form &&
      (first < last || !wanted.length) &&
      claimsOf(cover, "filler").some((c) => c.mask & mask && c.cost >= USE_COST.otherUse),
  );

/** `passed by 5` gives nothing to a column called `Failed by`. @param {Sentence} sentence @param {Record<string, Given>} given */
const lacksFailure = ({ form, tokens }, given) =>
  !hasAny(tokens, "fails") &&
  form.slots.some(({ name, label }) => {
    const [verb, joint] = wordsOf(label);
    return name in given && isAny(verb, "fails") && isAny(joint, "by");
  });

/** Whether a number for a modifier could as well be a score. @param {Sentence} sentence @param {Record<string, Given>} given */
function lacksSign({ form, tokens }, given) {
  const modifier = form.slots.find((slot) => slot.name in given && isCalledAny(slot, "modifier"));
  if (!modifier || tokens.some(({ isSigned }) => isSigned)) return false;
  // `dex 16`, with no bounds to tell by.
  if (modifier.mine) return !modifier.bounds && !hasAny(tokens, "modifier");
  // `modifier 7`, in a table of scores.
  const { text, extreme } = given[modifier.name];
  return (
    Boolean(modifier.spans && form.lookUp && form.lookUp !== modifier.name && !extreme) &&
    text !== "0"
  );
}
