// For those who use a keyboard or a screen reader: where the focus rests, and what is said aloud.

import { overlay } from "./overlay.js";

const voice = Object.assign(document.createElement("div"), { className: "unseen said" });
voice.setAttribute("aria-live", "polite");
overlay.append(voice);

/** For a change that is seen at a glance, and has no status of its own. @param {string} text */
export function say(text) {
  if (voice.textContent !== text) voice.textContent = text;
}

/** @param {Element | null | undefined} element It need not be a control. */
export function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
