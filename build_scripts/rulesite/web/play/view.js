// What the sheet and the fight share: an element that draws one document.

import { h, render } from "preact";
import { notify } from "../page/notice.js";
import { events, Widget } from "../page/widget.js";
import { python } from "../python/client.js";
import { PythonStatus } from "../python/status.js";
import { PlayDocument } from "./document.js";
import { button, drawParts } from "./parts.js";

/** @typedef {import("preact").ComponentChild} Child */

export class PlayElement extends Widget {
  #isByKeys = false;

  /** Applying an attack disables or removes the button that a keyboard was on. */
  #keepFocus() {
    const isLost = document.activeElement?.matches("body, :disabled");
    if (this.#isByKeys && isLost) this.child(".view :is(input, button:enabled)")?.focus();
  }

  /** @param {string} tool @param {string} key @param {() => Action} context */
  open(tool, key, context = () => ({})) {
    const onChange = () => {
      const { reply, lastAction } = opened;
      this.ariaBusy = null;
      // An error about a field shows beside it; any other needs a place.
      if (reply?.error && !JSON.parse(lastAction || "{}").field) notify(reply.error);
      if (!this.isConnected) return;
      this.changed(opened);
      this.draw(opened);
      this.#keepFocus();
    };
    const onBusy = () => (this.ariaBusy = "true");
    const opened = new PlayDocument({ game: this.game, tool, key, context, onBusy, onChange });
    this.listen(document, "pointerdown", () => (this.#isByKeys = false));
    this.listen(this, "keydown", ({ key, target }) => {
      this.#isByKeys = !target.matches("input") || key === "Tab";
      if (key === "Enter" && target.matches(".card input")) {
        target.closest(".card").querySelector(".primary")?.click();
      }
    });
    this.listen(events, "stored", () => opened.refresh());
    this.listen(events, "python", () => {
      if (opened.failure && !python.failure) opened.refresh({ evenIfUnchanged: true });
      if (!opened.reply) this.draw(opened);
    });
    opened.refresh();
    this.draw(opened);
  }

  /** @param {PlayDocument} _opened */
  changed(_opened) {}

  /** The page around the view. @param {PlayDocument} _opened @param {Child} view @returns {Child} */
  frame(_opened, view) {
    return view;
  }

  /** @param {PlayDocument} opened */
  undoButton(opened) {
    return button("Undo", () => opened.undo(), { disabled: !opened.saved.history.length });
  }

  /** @param {PlayDocument} opened */
  draw(opened) {
    const { reply, failure, lastAction } = opened;
    const onRetry = () => opened.refresh({ evenIfUnchanged: true });
    /** @type {Child} */
    let view = h(PythonStatus, { failure, onRetry });
    if (reply?.refused && !failure)
      view = h("p", { class: "text bad", role: "alert" }, reply.refused);
    else if (reply && !failure) {
      const act = opened.act.bind(opened);
      view = drawParts(reply.view, { game: this.game, act, lastAction, error: reply.error });
    }
    render(this.frame(opened, h("div", { class: "view" }, view)), this);
  }
}
