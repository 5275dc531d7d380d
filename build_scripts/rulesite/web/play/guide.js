// Leads a keyboard and a screen reader through a sheet or a fight, whose view changes under them.

import { focusOn, say } from "../page/attention.js";

const HEADING = ".main .card > h2, .head h2, .main summary";
const NEWS = ".main :is(.card > h2, .text.outcome, .text.bad)";

export class Guide {
  /** @type {string[] | undefined} */
  #news;
  #tray = "";
  /** What opened the panel that is shown. @type {Element | null} */
  #opener = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** Into a panel that has opened, or back to what opened it. @param {boolean} isBack @param {boolean} isByKeys */
  enter(isBack, isByKeys) {
    const opener = this.#opener;
    this.#opener = isByKeys && !isBack ? document.activeElement : null;
    if (!isByKeys) return;
    if (isBack && opener instanceof HTMLElement && this.root.contains(opener)) opener.focus();
    else focusOn(this.root.querySelector(HEADING));
  }

  /** An action may disable or remove the button that had the focus. @param {PlayAction} action */
  carryOn(action) {
    if (!document.activeElement?.matches("body, :disabled")) return;
    const apply =
      action.do === "roll" && this.root.querySelector("[aria-keyshortcuts=Enter]:enabled");
    focusOn(apply || this.root.querySelector(HEADING));
  }

  /** Each heading, outcome and fault that is new, unless the tray has it. */
  tell() {
    const [before, shown] = [this.#news, [...this.root.querySelectorAll(NEWS)]];
    const tray = this.root.querySelector(".latest")?.textContent ?? "";
    const known = tray === this.#tray ? "" : tray;
    this.#tray = tray;
    this.#news = shown.map((each) => each.textContent ?? "");
    const focused = document.activeElement?.matches(NEWS) && document.activeElement.textContent;
    const isNew = (/** @type {string} */ text) =>
      before && !before.includes(text) && !known.includes(text) && text !== focused;
    const news = this.#news.filter(isNew);
    // Once the last news is gone, the same again is news.
    if (news.length || before?.some((text) => !this.#news?.includes(text))) say(news.join(". "));
  }
}
