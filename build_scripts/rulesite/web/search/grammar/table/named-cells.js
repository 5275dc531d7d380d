// The cells that some words name, whatever else they say. That is no answer, but it is what the
// row's hit should show: the `XP` of the Ogre, for `xp for an old ogre`.

import { isSure } from "../costs.js";
import { askedFirst } from "../cover.js";
import { isRow } from "../slots.js";
import { spansMore } from "../stretches.js";
import { qualifiersOf } from "./question.js";

const MOST_CELLS = 2;

/** @param {Stretch} one @param {Stretch} other */
const overlap = (one, other) => (one.mask & other.mask) !== 0;

/** Of one row, or of none. @param {Token[]} tokens @param {Mention[]} mentions @returns {NamedCells[]} */
export function namedCells(tokens, mentions) {
  const whole = mentions.filter((m) => isSure(m) && !m.isScattered && !m.isShort);
  // The `fire` of `fire damage type` and the `light` of `light armor` are no rows.
  const isWithinName = (/** @type {Mention} */ row) => whole.some((m) => spansMore(m, row));
  const rows = whole.filter((m) => isRow(m) && !isWithinName(m) && !tokens[m.first].isFiller);
  const named = rows.flatMap((row) => cellsOf(row, tokens, mentions) ?? []);
  return named.every(({ url }) => url === named[0].url) ? named.slice(0, 1) : [];
}

/** @param {Mention} row @param {Token[]} tokens @param {Mention[]} mentions @returns {NamedCells | undefined} */
function cellsOf(row, tokens, mentions) {
  const { form, option } = row.sense;
  if (!option?.url) return;
  const at = form.slots[0].options?.indexOf(option) ?? -1;
  const wishes = mentions
    .filter((m) => m.sense.form === form && m.sense.wanted?.texts?.[at] && !overlap(m, row))
    // One step of a cell's own table would mislead, if another is meant.
    .filter((m) => !m.isGuess && !m.isScattered && !m.sense.wanted?.isProse)
    .filter((m) => m.first < m.last || !tokens[m.first].isFiller)
    .sort((a, b) => b.last - b.first - (a.last - a.first) || a.cost - b.cost);
  const best = wishes.filter((wish, place) => {
    const rivals = wishes.filter((m) => overlap(m, wish) && m.sense.wanted !== wish.sense.wanted);
    // `save` alone is none of six saving throws.
    const isClear = isSure(wish) || (wish.isTelling && !rivals.length);
    return isClear && !wishes.slice(0, place).some((m) => overlap(m, wish));
  });
  const [first, ...others] = askedFirst(tokens, best).flatMap(({ sense }) => sense.wanted ?? []);
  if (!first) return;
  const columns = [...new Set([first, ...qualifiersOf(form, first, at), ...others])];
  const cells = columns.slice(0, MOST_CELLS).map(({ label, texts }) => [label, texts?.[at] ?? ""]);
  return { url: option.url, cells };
}
