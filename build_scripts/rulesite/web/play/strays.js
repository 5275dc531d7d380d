// What was saved for a game that the site no longer has, as after its folder is renamed.
// Only the reader can say whether it belongs here.

import { h } from "preact";
import { _ } from "../page/language.js";
import { site } from "../page/site.js";
import { isStored, read } from "../page/storage.js";
import { pins, setPins } from "../tables/pins.js";
import { everything } from "./arrivals.js";
import { button } from "./parts.js";
import * as shelf from "./shelf.js";

/** It gives nothing if it failed, or else what differs from things here. @typedef {(content: unknown) => Promise<Arrival[] | undefined>} Take */

/** @param {unknown} game @returns {game is string} */
const isLost = (game) => typeof game === "string" && !Object.hasOwn(site.games, game);

/** All the keys and games in it, as another game's. @param {any} content @param {string} from @param {string} to */
function moved(content, from, to) {
  let text = JSON.stringify(content);
  for (const form of ['"game":"#"', '"fight:#"', '"fight:#:', '"character:#:', '"encounter:#:'])
    text = text.replaceAll(form.split("#").join(from), form.split("#").join(to));
  const copy = JSON.parse(text);
  return Array.isArray(copy.pins) ? { ...copy, pins: movedPins(copy.pins, from, to) } : copy;
}

/** @param {string[]} all @param {string} from @param {string} to */
const movedPins = (all, from, to) => [
  ...new Set(
    all.map((pin) => (`${pin}`.startsWith(`${from}/`) ? to + pin.slice(from.length) : pin)),
  ),
];

/** The old copy goes only once the new one is safe. @param {string} from @param {string} to @param {Take} take */
async function bring(from, to, take) {
  const differing = await take(moved(everything([from]), from, to));
  if (!differing) return;
  for (const old of shelf.keysOf(from)) {
    const key = moved(old, from, to);
    if (read(key) === null || !isStored(key) || differing.some((it) => it.key === key)) continue;
    shelf.keep(from, old, null);
    shelf.keepPast(old, null);
  }
  setPins(movedPins(pins(), from, to));
}

/** @param {{game: string, file: any, take: Take, remove: (game: string, key: string) => void}} props `file` is the last one opened. */
export function Strays({ game, file, take, remove }) {
  /** @param {string} from @param {string} note @param {unknown[]} buttons @param {boolean} [open] */
  const fold = (from, note, buttons, open) => {
    const names = { old: from, game: site.games[game] };
    const title = [_("Saved for “{old}”", names), h("small", null, note)];
    const why = _("This site has no such game now. Is it {game}, under an older name?", names);
    return h(
      "details",
      { class: "fold", open },
      h("summary", null, h("span", { class: "title" }, title)),
      h("p", { class: "text" }, why),
      h("div", { class: "chips" }, buttons),
    );
  };
  const label = _("Yes, bring it here");
  const inFile = new Set([file?.game, ...Object.keys(file?.stored ?? {}).map(shelf.gameOf)]);
  const fromFile = [...inFile].filter(isLost).map((from) => {
    const yes = button(label, () => take(moved(file, from, game)));
    return fold(from, "", [yes], true);
  });
  const fromDevice = shelf
    .games()
    .filter(isLost)
    .map((from) => {
      const titles = shelf.listed(from).flatMap(({ title }) => title ?? []);
      const discard = () => {
        for (const key of shelf.keysOf(from)) remove(from, key);
      };
      const buttons = [button(label, () => bring(from, game, take)), button(_("Delete"), discard)];
      return fold(from, titles.join(", "), buttons);
    });
  return [fromFile, fromDevice];
}
