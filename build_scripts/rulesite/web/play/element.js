// What the sheet and the fight share: an element that draws one document, with its tray and keys.

import { h, render } from "preact";
import { _, ngettext } from "../page/language.js";
import { events, Widget } from "../page/widget.js";
import { python } from "../python/client.js";
import { PythonStatus } from "../python/status.js";
import { PlayDocument, samePlace, waitingFor } from "./document.js";
import { Guide } from "./guide.js";
import { button, drawParts } from "./parts.js";
import { pastOf } from "./shelf.js";
import { Steady } from "./steady.js";

/**
 * @typedef {import("preact").ComponentChild} Child
 * @typedef {{main: Child, order: Child, tray: Child}} Drawn
 */

const TYPED_IN = "input, select, textarea";
const TURN = ".table-top > .main > .card > h2";

/** @param {Element} field */
const isBlank = (field) => field instanceof HTMLInputElement && !field.value;

// With `:root:has(.dock)` in its place, every change to any page would restyle that page.
const markDocked = () =>
  document.documentElement.classList.toggle("docked", Boolean(document.querySelector(".dock")));

export class PlayElement extends Widget {
  #steady = new Steady(this);
  #guide = new Guide(this);
  #shown = "";
  #isByKeys = false;
  /** @type {Element | null} */
  #clicked = null;
  /** A key that was pressed while the last action was still being worked out. */
  #heldKey = "";
  /** @type {FirstSight} */
  first = JSON.parse(this.dataset.first ?? "{}");

  /** @param {string} key @param {string} showing @param {PlayView | undefined} firstView Drawn until Python has arrived. */
  open(key, showing, firstView) {
    const opened = new PlayDocument(this.game, key, () => {
      this.ariaBusy = opened.isBusy && opened.reply ? "true" : null;
      if (this.isConnected && !this.ariaBusy) this.draw(opened, firstView);
    });
    this.#shown = opened.showing = showing;
    this.listen(this, "pointerdown", (event) => {
      this.#isByKeys = false;
      this.#clicked = event.target.closest("button");
      this.#steady.touch(event);
    });
    // A screen reader clicks with no pointer and no key.
    this.listen(this, "click", ({ detail }) => (this.#isByKeys ||= !detail));
    // Typing 8 and tapping ± is one change, so the field must not be left in between.
    this.listen(this, "mousedown", (event) => {
      const input = event.target.closest(".stepper button")?.parentElement.querySelector("input");
      if (input && input === document.activeElement) event.preventDefault();
    });
    this.listen(document, "keydown", (event) => this.#onKey(event, opened));
    this.listen(window, "pagehide", () => this.#sendWhatIsTyped());
    this.listen(document, "visibilitychange", () => this.#sendWhatIsTyped());
    this.listen(events, "stored", () => {
      if (!opened.failure) opened.refresh();
      // The page also shows things that its document does not hold, such as who could join.
      if (!opened.isBusy) opened.onChange();
    });
    this.listen(events, "python", () => {
      if (opened.failure && !python.failure) opened.refresh();
      else if (!opened.reply) opened.onChange();
    });
    opened.refresh();
    return opened;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    markDocked();
  }

  /** An author may have put it far down a page. */
  #scrollToStart() {
    const isFarDown = scrollY + this.getBoundingClientRect().top > innerHeight / 2;
    if (isFarDown) this.scrollIntoView({ behavior: "instant" });
    else scrollTo({ top: 0, behavior: "instant" });
  }

  #sendWhatIsTyped() {
    this.child("input:focus")?.dispatchEvent(new Event("change"));
  }

  /** @param {KeyboardEvent} event @param {PlayDocument} opened */
  #onKey(event, opened) {
    const { ctrlKey, metaKey, altKey } = event;
    // A keyboard for another script has the same keys in the same places.
    const isForeign = /^(?!\p{Script=Latin})\p{Ll}$/u.test(event.key);
    const key = isForeign ? event.code.replace("Key", "").toLowerCase() : event.key;
    const target = /** @type {Element} */ (event.target);
    const isElsewhere = !this.contains(target) && target.closest(`${TYPED_IN}, dialog, rs-search`);
    if (ctrlKey || metaKey || altKey || isElsewhere) return;
    this.#isByKeys = true;
    if (key === "Tab") this.#clicked = null;
    // Enter belongs to a button that the keyboard went to, but not to one that was clicked.
    const takesEnter = target.matches("button, a, summary, textarea") && target !== this.#clicked;
    // No number starts with a letter.
    const isForButton = /^[a-z]$/.test(key) && target.matches(".stepper input") && isBlank(target);
    const isOwn = key === "Enter" ? takesEnter : target.matches(TYPED_IN) && !isForButton;
    if (key === " " || (key === "Enter" && takesEnter)) this.#steady.touch(event);
    if (isOwn && key !== "Escape") return;
    this.#sendWhatIsTyped();
    if (key === "Enter" && target === this.#clicked) event.preventDefault();
    if (isForButton) event.preventDefault();
    if (opened.isBusy) this.#heldKey = key;
    else if (this.#press(key)) event.preventDefault();
    if (key === "Escape" && target instanceof HTMLInputElement) target.blur();
  }

  /** @param {string} key */
  #press(key) {
    const found = this.all("[aria-keyshortcuts]:enabled");
    const pressed = found.find((each) => each.getAttribute("aria-keyshortcuts") === key);
    pressed?.click();
    return Boolean(pressed);
  }

  /** The page around the view. @param {PlayDocument} _opened @param {Drawn} drawn @returns {Child} */
  frame(_opened, drawn) {
    return Object.values(drawn);
  }

  /** @param {PlayDocument} opened @param {PlayView} [firstView] */
  draw(opened, firstView) {
    const { reply, failure, lastAction } = opened;
    const waiting = waitingFor(opened.key).map(([, each]) => each?.action ?? {});
    /** @type {import("./parts.js").Host} */
    const host = {
      game: this.game,
      lastAction,
      error: reply?.view ? reply.error : "",
      act: (action, isTyping) => {
        opened.act(action, isTyping);
        if (!opened.reply) opened.onChange();
      },
      awaited: (action) => waiting.findLast((each) => samePlace(each, action))?.value,
    };
    const view = reply ? reply.view : firstView;
    const status = h(PythonStatus, { failure, onRetry: () => opened.refresh() });
    const refusal = h("p", { class: "text bad", role: "alert" }, reply?.error);
    const main = view ? drawParts(view.main, host) : reply ? refusal : null;
    const hasModifiers = view?.tray.some((part) => "on" in part);
    const switches = hasModifiers && { role: "group", "aria-label": _("Modifier") };
    const drawn = {
      main: h("div", { class: "main" }, main),
      order: h("div", { class: "order" }, drawParts(view?.order ?? [], host)),
      tray: h(
        "div",
        { class: "dock" },
        reply && !failure ? latest(opened) : h("div", { class: "latest" }, status, held(waiting)),
        h("div", { class: "chips", ...switches }, drawParts(view?.tray ?? [], host)),
      ),
    };
    const isElsewhere = this.#shown !== opened.showing && Boolean(reply);
    if (isElsewhere) this.#steady.reset();
    const turn = () => this.child(TURN)?.textContent;
    const lastTurn = turn();
    this.#steady.around(() => {
      render(this.frame(opened, drawn), this);
      markDocked();
    });
    if (isElsewhere) {
      this.#shown = opened.showing;
      this.#scrollToStart();
      this.#guide.enter(!opened.showing, this.#isByKeys);
    }
    // A new turn starts from its heading, unless a finger is on the page.
    if (turn() !== lastTurn && !this.#steady.isHolding) this.#scrollToStart();
    if (this.#isByKeys) this.#guide.carryOn(lastAction);
    if (reply) this.#guide.tell();
    const key = this.#heldKey;
    this.#heldKey = "";
    if (key) queueMicrotask(() => this.#press(key));
  }
}

/** @param {PlayAction[]} waiting */
function held(waiting) {
  const count = waiting.filter((action) => action.do === "join").length;
  return count > 0 && h("p", null, ngettext("{count} to join", "{count} to join", count));
}

/** What the last action did, beside its Undo. @param {PlayDocument} opened */
function latest(opened) {
  const { log, steps } = pastOf(opened.key);
  const error = opened.reply?.view ? opened.reply.error : "";
  const done = steps.length ? log.slice(-(steps.at(-1)?.lines || 1)).join(" ") : "";
  const undone = opened.undone.length ? _("Undone: {what}", { what: opened.undone[0] }) : "";
  const more = { disabled: !steps.length, "aria-keyshortcuts": "u" };
  return h(
    "div",
    { class: "latest" },
    h(
      "p",
      { role: "status", tabIndex: 0, class: error ? "bad" : undefined },
      error || undone || done,
    ),
    button(_("Undo"), () => opened.act({ do: "undo" }), more),
  );
}
