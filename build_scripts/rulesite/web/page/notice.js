// A plain message above the bottom bar, with at most one thing to do about it.

import { h, render } from "preact";

const holder = document.createElement("aside");
holder.className = "notice";
holder.setAttribute("aria-label", "Messages");
holder.setAttribute("aria-live", "polite");
document.body.append(holder);

const BRIEF_MS = 3000;
let timer = 0;
const dismiss = () => render(null, holder);

/** @param {string} text @param {{label: string, run: () => void}} [action] */
export function notify(text, action) {
  clearTimeout(timer);
  const run = () => {
    dismiss();
    action?.run();
  };
  render(
    h(
      "div",
      null,
      h("p", null, text),
      action && h("button", { type: "button", onClick: run }, action.label),
      h("button", { type: "button", "aria-label": "Dismiss", onClick: dismiss }, "×"),
    ),
    holder,
  );
}

/** A confirmation that goes away by itself. @param {string} text */
export function confirmBriefly(text) {
  notify(text);
  timer = window.setTimeout(dismiss, BRIEF_MS);
}
