// The fight page: gamerules' view, with undo and the log.

import { h } from "preact";
import { write } from "../page/storage.js";
import { button } from "./parts.js";
import { roster } from "./roster.js";
import { saveFile } from "./transfer.js";
import { PlayElement } from "./view.js";

const LOG_LINES_SHOWN = 200;

export class FightElement extends PlayElement {
  start() {
    const characters = () =>
      roster(this.game).map(({ id, title, state }) => ({ id, title, state }));
    this.open("fight", `fight:${this.game}`, () => ({ characters: characters() }));
  }

  /** @param {import("./document.js").PlayDocument} opened @param {import("preact").ComponentChild} view */
  frame(opened, view) {
    const { log, state, history } = opened.saved;
    const latest = log.slice(history.at(-1)?.logLength ?? -1).join(". ");
    const lines = log.slice(-LOG_LINES_SHOWN).reverse();
    const rescue = h(
      "div",
      { class: "chips" },
      button("Export it", () => saveFile("fight", state)),
      button("Discard it", () => write(opened.options.key, null)),
    );
    return [
      h("div", { class: "latest" }, h("p", { role: "status" }, latest), this.undoButton(opened)),
      view,
      opened.reply?.refused && rescue,
      opened.reply &&
        lines.length > 0 &&
        h(
          "details",
          { class: "fold log" },
          h("summary", null, "Log"),
          h(
            "ol",
            { reversed: true, start: log.length },
            lines.map((line) => h("li", null, line)),
          ),
        ),
    ];
  }
}
