// All that each token could be used for in one form. covering.js picks among these.

import { isAny } from "../../language-words.js";
import { isSure, USE_COST } from "../costs.js";
import { MEASURE_WORDS } from "../measures.js";
import { ROW } from "../slots.js";
import {
  beside,
  encloses,
  hasBreakIn,
  isAt,
  isHeadCount,
  isNumberAt,
  isValueOf,
  spansMore,
  stretchOf,
  withToken,
} from "../stretches.js";
import { ofNumberName, ofPart } from "./number-claims.js";
import { ofAlternatives, ofOptions } from "./option-claims.js";
import { costOfSkipping } from "./skipping.js";

// Options whose costs are this close fit equally well.
const AS_FITTING = 0.25;

/** @param {Sentence} sentence @param {Mention} mention @returns {Generator<Claim>} */
function* ofLabel({ tokens, mentions, spec }, mention) {
  const { slot, kind } = mention.sense;
  if (!slot || (mention.isShort && mention.isGuess)) return;
  const stretch = stretchOf(mention);
  const input = spec?.inputs.find(({ name }) => name === slot.name);
  // A number that starts filled in, and may be emptied, tells none from 0.
  const isEmptied = slot.type === "option" || (input?.optional && input.default);
  const none = { text: slot.type === "yes-no" ? "no" : isEmptied ? "" : "0", isDenied: true };
  if (kind === "opposite") {
    if (!mention.isPartial && !mention.isScattered)
      yield { ...stretch, kind: "gives", slot, given: none };
    return;
  }
  // `what is his stamina` asks for something, and does not only repeat an input.
  const lead = tokens
    .slice(0, mention.first)
    .findLast(({ word, isFiller }) => !isFiller || isAny(word, "asks"));
  const isAsked = slot.type === "number" && !slot.spans && isAny(lead?.word, "asks");
  // Nor does `in tons` repeat a number of pounds.
  const isOnePhrase = !mention.isScattered && !hasBreakIn(tokens, mention);
  if (!isAsked && isOnePhrase && (mention.sense.size ?? 1) === 1)
    yield { ...stretch, cost: Math.min(mention.cost, 0.3) + USE_COST.echo, kind: "echoes", slot };
  // One word of a long label stands for it only if it can mean nothing else.
  const isShared = mentions.some((m) => m.mask === mention.mask && m.sense.slot !== slot);
  const isClear = !mention.isPartial || (mention.isTelling && !isShared);
  if (kind === "unit" || mention.isScattered || !isClear || slot.name === ROW) return;
  // `not wearing armor`
  const start = mention.first - Number(isAt(tokens, mention.first - 1, "onto", "with"));
  const before = beside(tokens, start, -1);
  if (isAt(tokens, before, "no")) {
    yield { ...withToken(stretch, before, USE_COST.echo), kind: "gives", slot, given: none };
  } else if (slot.type === "yes-no" && !mention.isShort) {
    // A word that is only like the name of what holds anyway was meant to say something else.
    const holdsAnyway = input?.default === "yes";
    if (!(holdsAnyway && mention.cost))
      yield { ...stretch, kind: "gives", slot, given: { text: "yes" } };
  }
}

/** The cheapest mentions of each group of rivals. @param {Mention[]} mentions */
function cheapest(mentions) {
  /** @type {Map<string, Mention[]>} */
  const groups = new Map();
  for (const mention of [...mentions].sort((a, b) => a.cost - b.cost)) {
    const group = groups.get(keyOf(mention));
    if (!group) groups.set(keyOf(mention), [mention]);
    else if (mention.cost <= group[0].cost + (group[0].cost ? AS_FITTING : 0)) group.push(mention);
  }
  return [...groups.values()];
}

/** The 3 of `3 hit points` is nothing to a form that knows only `hit`. @param {Sentence} sentence @param {number} at */
const isForAnotherForm = ({ tokens, mentions, longNames }, at) =>
  longNames.some(
    (name) =>
      isValueOf(tokens, at, name) && !mentions.some((m) => (m.mask & name.mask) === name.mask),
  );

/** What a token is worth with no name behind it. @param {Sentence} sentence @param {number} at @returns {Claim[]} */
function ofToken(sentence, at) {
  const { form, tokens } = sentence;
  /** @type {(kind: Claim["kind"], cost: number) => Claim} */
  const claim = (kind, cost) => ({ kind, mask: 1 << at, first: at, last: at, cost });
  const unplaced = claim("unplaced", USE_COST.unplaced);
  if (isNumberAt(tokens, at)) {
    // The `second` of `my second axe` is no amount.
    const isOther = form.kind === "calculator" && isHeadCount(tokens, at);
    const isAmount = !tokens[at].isOrdinal && !isOther && !isForAnotherForm(sentence, at);
    return [isAmount ? claim("number", USE_COST.number) : unplaced];
  }
  const skipping = costOfSkipping(sentence, at);
  const plain = skipping ? claim("filler", skipping) : unplaced;
  if (isAt(tokens, at, ...MEASURE_WORDS)) return [plain, claim("measures", USE_COST.otherUse)];
  if (!isAt(tokens, at, "chance")) return [plain];
  const chances = form.wanted.filter(({ isChance }) => isChance);
  const hasOutcome = sentence.mentions.some(({ sense }) => sense.wanted?.bar);
  const asking = { ...claim("calls", USE_COST.chance), wanted: chances };
  return chances.length || hasOutcome ? [plain, asking] : [plain];
}

/** The form's own name, or that of a result or a column. @param {Sentence} sentence @param {Mention[]} equals @returns {Claim[]} */
function ofWish({ form, tokens, mentions }, equals) {
  const [mention] = equals;
  const { first, isPartial, isTelling, isShort, isGuess, cost, sense } = mention;
  // `attack bonus` is no `Proficiency bonus`.
  const isAnothers =
    isPartial && !isTelling && isAt(tokens, first - 1, "acts") && !tokens[first].isAfterBreak;
  // Nor is `a captain` about a column that is called `A`.
  const isArticle = first === mention.last && isAt(tokens, first, "articles") && tokens[first + 1];
  if ((isShort && isGuess) || isArticle || (isAnothers && form.kind === "table")) return [];
  // What `a hero weighs` is never what the rules say of a weight.
  if (isAt(tokens, first, "weighs") && isAt(tokens, first - 1, "anyone", "me", "them")) return [];
  // `5 in total` says what the 5 is.
  if (
    isAt(tokens, first, "total") &&
    isAt(tokens, first - 1, "onto") &&
    isNumberAt(tokens, first - 2)
  )
    return [];
  if (sense.kind === "call") return [{ ...stretchOf(mention), kind: "calls" }];
  const wanted = form.wanted.filter((each) => equals.some((m) => m.sense.wanted === each));
  // The `health` of `days to full health` asks for no other result.
  const others = mentions.filter((m) => m.sense.wanted && !wanted.includes(m.sense.wanted));
  // Nor does `the cost of a rifle magazine` ask for the `Cost`, beside a `Magazine cost`.
  const isLonger = (/** @type {Mention} */ other) =>
    encloses(other, mention) ||
    (form.kind === "table" && isSure(other) && !other.isShort && spansMore(other, mention));
  if (others.some(isLonger)) return [];
  return [{ ...stretchOf(mention), kind: "wants", cost: cost + USE_COST.wanted, wanted }];
}

/** @param {Sentence} sentence @param {Mention[]} equals They fit the same tokens alike. @returns {Generator<Claim>} */
function* ofName(sentence, equals) {
  const [mention] = equals;
  const { kind, slot, option, someone } = mention.sense;
  if (kind === "wanted" || kind === "call") yield* ofWish(sentence, equals);
  else if (someone) {
    const isClear = !mention.isShort && equals.every((m) => m.sense.someone === someone);
    if (isClear) yield { ...stretchOf(mention), kind: "names", someone };
  } else if (slot?.type === "option" && option) yield* ofOptions(sentence, equals);
  else if (option?.span) yield* ofPart(sentence, mention);
  else {
    if (slot?.type === "number" && kind !== "opposite") yield* ofNumberName(sentence, mention);
    if (!option) yield* ofLabel(sentence, mention);
  }
}

/** Mentions with the same key are rivals for one claim. @param {Mention} mention */
function keyOf({ sense, mask }) {
  const own = sense.slot?.type === "number" ? (sense.option?.id ?? sense.size) : "";
  return `${sense.kind} ${sense.slot?.name} ${own} ${mask}`;
}

/** @param {Sentence} sentence @returns {Claim[]} The cheapest first. */
export function claimsIn(sentence) {
  return [
    ...sentence.tokens.flatMap((_, at) => ofToken(sentence, at)),
    ...ofAlternatives(sentence),
    ...cheapest(sentence.mentions).flatMap((equals) => [...ofName(sentence, equals)]),
  ].sort((a, b) => a.cost - b.cost || b.last - a.last);
}
