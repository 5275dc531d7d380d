// What was saved for a game that the site no longer has, as after its folder is renamed.
// Only the reader can say whether it belongs here, and the old copy stays in case they are wrong.

import { h } from "preact";
import { _ } from "../page/language.js";
import { site } from "../page/site.js";
import { everything } from "./arrivals.js";
import { button } from "./parts.js";
import { renamed } from "./renaming.js";
import * as shelf from "./shelf.js";

/** @param {unknown} game @returns {game is string} */
const isLost = (game) => typeof game === "string" && !Object.hasOwn(site.games, game);

/** @param {{game: string, file: any, take: (content: unknown) => void, remove: (game: string, key: string) => void}} props `file` is the last one opened. */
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
    const yes = button(label, () => take(renamed(file, from, game)));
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
      const buttons = [
        button(label, () => take(renamed(everything([from]), from, game))),
        button(_("Delete"), discard),
      ];
      return fold(from, titles.join(", "), buttons);
    });
  return [fromFile, fromDevice];
}
