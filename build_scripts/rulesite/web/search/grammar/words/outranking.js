// A name that was typed just as the game has it outranks a looser use of the same words.

import { isExact } from "../costs.js";
import { isRow } from "../slots.js";
import { isAt } from "../stretches.js";

/** @param {Mention} exact @param {Mention} loose @param {Token[]} tokens */
function outranks(exact, loose, tokens) {
  if ((exact.mask & loose.mask) !== loose.mask) return false;
  // `mage armor` is not about the `Mage`, nor `paladin 10` about every row of that class.
  if (exact.mask !== loose.mask) {
    const isOwnValue = loose.sense.kind === "option" && loose.sense.form === exact.sense.form;
    return isRow(exact) && (isRow(loose) || (isOwnValue && !tokens[exact.last].isOrdinal));
  }
  // `shield` is no `Shield Guardian`, nor `acid` an `Acid Arrow` where it is a sort of damage.
  if (isRow(loose)) {
    const isRival = !loose.isTelling || exact.sense.form === loose.sense.form;
    return loose.isPartial && (isRow(exact) || (exact.sense.kind === "option" && isRival));
  }
  // Where an input is called `AC`, that is no `Ability check`.
  if (loose.sense.kind === "call") return loose.isShort && exact.sense.kind === "label";
  // A table called `Advantage` does not swallow its row of that name.
  if (loose.sense.kind === "label" && exact.sense.kind === "option")
    return exact.sense.slot === loose.sense.slot;
  // Where `Reach` is a property it asks for no range, but `how heavy` still asks for a weight.
  const isValue = exact.sense.kind === "option" && exact.sense.form === loose.sense.form;
  return isValue && loose.isAlike && !isAt(tokens, loose.first - 1, "asks");
}

/** @param {Mention[]} mentions Of all a game's forms. @param {Token[]} tokens */
export function withoutOutranked(mentions, tokens) {
  const exact = mentions.filter(isExact);
  return mentions.filter((loose) => !exact.some((each) => outranks(each, loose, tokens)));
}
