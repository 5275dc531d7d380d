// Plain messages above the bottom bar, each with at most one thing to do about it.

import { h, render } from "preact";
import { focusOn } from "./attention.js";
import { _ } from "./language.js";
import { overlay } from "./overlay.js";

/** @typedef {{label: string, run: () => void}} NoticeAction */

const holder = document.createElement("aside");
holder.className = "notice";
holder.setAttribute("aria-label", _("Messages"));
holder.setAttribute("aria-live", "polite");
overlay.append(holder);

const BRIEF_MS = 3000;
// Passing messages share this name, so each replaces the last.
const PASSING = "";
/** @type {Map<string, {text: string, action?: NoticeAction}>} */
const notices = new Map();
let timer = 0;

function draw() {
  const boxes = [...notices].map(([name, { text, action }]) => {
    const dismiss = () => {
      if (holder.contains(document.activeElement)) focusOn(document.querySelector("h1"));
      withdraw(name);
    };
    const run = () => {
      dismiss();
      action?.run();
    };
    return h(
      "div",
      { key: name },
      h("p", null, text),
      action && h("button", { type: "button", onClick: run }, action.label),
      h("button", { type: "button", "aria-label": _("Dismiss"), onClick: dismiss }, "×"),
    );
  });
  render(boxes, holder);
}

/**
 * A message that stays, beside any other, until it is withdrawn or dismissed.
 * @param {string} name @param {string} text @param {NoticeAction} [action]
 */
export function warn(name, text, action) {
  notices.set(name, { text, action });
  draw();
}

/** @param {string} name */
export const isShown = (name) => notices.has(name);

/** @param {string} name */
export function withdraw(name) {
  if (notices.delete(name)) draw();
}

/** @param {string} text @param {NoticeAction} [action] */
export function notify(text, action) {
  clearTimeout(timer);
  warn(PASSING, text, action);
}

/** A confirmation that goes away by itself. @param {string} text */
export function confirmBriefly(text) {
  notify(text);
  timer = window.setTimeout(() => withdraw(PASSING), BRIEF_MS);
}
