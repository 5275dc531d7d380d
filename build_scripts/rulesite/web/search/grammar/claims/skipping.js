// Which words may be passed over, and how doubtful that is.

import { isAny, wordsFor } from "../../language-words.js";
import { isExact, USE_COST } from "../costs.js";
import { MEASURE_WORDS } from "../measures.js";
import { isCalledAny } from "../slots.js";
import { beforeNoun, countNumbers, hasAny, isAt, isNumberAt, nounAfter } from "../stretches.js";
import { COMPARISONS } from "./bounds.js";

/** In a kind of form. Nothing, if it may not be. @param {Token[]} tokens @param {number} at @param {QuestionForm["kind"]} kind */
function costIn(tokens, at, kind) {
  const { word, isFiller, isTerm, isCircumstance } = tokens[at];
  if (isCircumstance) return;
  const isCounted = isNumberAt(tokens, at + 1);
  if (isFiller || isAny(word, "anyone", "with", "onto")) return USE_COST.filler;
  if (isAny(word, "opponent"))
    return !isTerm ? USE_COST.act : kind === "table" ? undefined : USE_COST.otherUse;
  // `lost 7`, `lost my shield` and `chance to lose` say something.
  const hasObject = isCounted || isAt(tokens, at + 1, "by", "articles");
  if (isAny(word, "fails") && (hasObject || hasAny(tokens, "chance"))) return;
  if (isAny(word, "acts", "roll", "succeeds")) return USE_COST.act;
  // The game has a use for it, but elsewhere. In `at creation` it has that use here.
  const isBrought = isAt(tokens, beforeNoun(tokens, at), "at", "generic");
  if (isAny(word, "generic") && !isCounted && !isBrought) return USE_COST.otherUse;
  if (kind === "table") {
    if (isAny(word, "table", "name", "between")) return USE_COST.filler;
    const isOfSeveral = isCounted && countNumbers(tokens) === 1;
    const isDealing = isAny(word, "dealings") && (isOfSeveral || !countNumbers(tokens));
    return isDealing ? USE_COST.act : undefined;
  }
  if (isAny(word, "against", "plus")) return USE_COST.filler;
  const isCount = isAny(word, "times") && isCounted;
  const isModifier = isAny(word, "modifier") && tokens.some(({ isSigned }) => isSigned);
  return isCount || isModifier || isAny(word, "table", "objects") ? USE_COST.act : undefined;
}

/** Whether a word that is often passed over says something to this form. @param {Sentence} sentence @param {number} at */
function isNeeded({ form, tokens, mentions }, at) {
  const { word, isFiller } = tokens[at];
  // What is asked for is never passed over: `how many guys`, `what difficulty`.
  const isAsked = isAt(tokens, at - 1, "many") || (isAt(tokens, at - 1, "asks") && !isFiller);
  if (isAsked && !isAny(word, "filler", "name", "table", "roll", "chance")) return true;
  const isIdiom = isAny(`${tokens[at - 1]?.word} ${word}`, "idioms");
  // `out of cover`, `off road`
  if (isAny(word, "outside") && !isIdiom) {
    const noun = nounAfter(tokens, at + Number(isAt(tokens, at + 1, "of")));
    const slots = mentions.flatMap((m) => (m.first === noun && m.sense.slot) || []);
    const isOfVerb = isAt(tokens, at - 1, "generic", "filler") && !isAt(tokens, at + 1, "of");
    if (!isOfVerb && slots.some((s) => s.type !== "number" && s !== form.slots[0])) return true;
  }
  // Only a `3 ton truck` says what it weighs, and `4 yards off` how far.
  if (isAny(word, "objects", "away") && !isAny(word, "anyone") && !isIdiom)
    return !mentions.some(({ sense }) => sense.kind === "unit");
  if (isAny(word, "all") && isNumberAt(tokens, at + 1) && hasAny(tokens, "chance")) return true;
  // `took 8` is not how much one has.
  if (isAny(word, "lost") && isNumberAt(tokens, at + 1))
    return !form.slots.some((slot) => isCalledAny(slot, "gone"));
  // `the rank after 4` is not that row, and `19 after the bonus` has the bonus in it already.
  if (isAny(word, "after")) {
    const noun = nounAfter(tokens, at);
    const isTime = mentions.some((m) => m.first === noun && m.sense.slot?.units);
    const isSpan = isTime || isNumberAt(tokens, noun);
    const followsNumber =
      isNumberAt(tokens, at - 1) || (isNumberAt(tokens, at - 2) && !tokens[at - 1].isAfterBreak);
    return form.kind === "table" || (followsNumber && !isSpan && tokens[noun]?.isTerm);
  }
  // `attack total 6` is no skill of 6, where the dice are typed apart.
  if (isAny(word, "total") && isNumberAt(tokens, at + 1) && form.slots.some((s) => s.isRoll)) {
    const slots = mentions.flatMap((m) => (m.last === at - 1 && m.sense.slot) || []);
    if (slots.length && slots.every((s) => s.type === "number" && !s.isRoll)) return true;
  }
  // `die 8 skill 3 total?` asks for nothing else.
  if (at === tokens.length - 1) {
    const wishes = mentions.filter((m) => m.sense.wanted && isExact(m));
    if (wishes.length && wishes.every((m) => m.first === at)) return true;
    // No chance is a total.
    const isTotal = isAny(word, "total") && isAt(tokens, beforeNoun(tokens, at), "asks");
    if (isTotal && form.wanted[0]?.isChance) return true;
  }
  // A `character level` is no `slot level`.
  if (isAny(word, "anyone"))
    return mentions.some((m) => m.sense.wanted?.isProse && m.mask & (2 << at));
  if (isFiller) return false;
  // A `bag of holding` is no other bag.
  const followsName = mentions.some((m) => m.sense.option && m.last === at - 2);
  if (followsName && tokens[at - 1].word === wordsFor("of")[0]) return true;
  // `5 vs 3 lose` does not ask for the chance to win.
  if (isAny(word, "fails") && form.wanted[0]?.isChance) return true;
  if (isAny(word, "succeeds")) {
    const isOpposed = form.slots.some(({ role }) => role === "against");
    return isOpposed && !form.wanted.some(({ isChance }) => isChance);
  }
  const own = mentions.filter(({ mask, isPartial }) => mask === 1 << at && !isPartial);
  if (isAny(word, "generic")) return own.length > 0;
  return (
    isAny(word, "acts") && own.some(({ sense }) => sense.option && sense.slot === form.slots[0])
  );
}

/** Nothing, if the word may not be passed over. @param {Sentence} sentence @param {number} at */
export const costOfSkipping = (sentence, at) =>
  isNeeded(sentence, at) ? undefined : costIn(sentence.tokens, at, sentence.form.kind);

/** The tokens that only a game's own names could place. @param {Token[]} tokens */
export const strangeTokens = (tokens) =>
  tokens.flatMap(({ word, number }, at) => {
    const isSkipped = costIn(tokens, at, "table") ?? costIn(tokens, at, "calculator");
    const isGrammar =
      isAny(word, "no", "chance", "left", "one", "or", ...MEASURE_WORDS) ||
      COMPARISONS.includes(word);
    return number !== undefined || isSkipped || isGrammar ? [] : at;
  });
