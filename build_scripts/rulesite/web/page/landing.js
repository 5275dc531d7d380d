// Where a page opens: at the place that Back returns to, at its anchor, or at its top.

import { focusOn } from "./attention.js";

/** Puts the reader where the URL points, and marks the row if it is one. */
export function land() {
  document.querySelector(".landed")?.classList.remove("landed");
  const target = hashTarget();
  target?.classList.add("landed");
  focusOn(target ?? document.querySelector("h1"));
  if (history.state?.scroll !== undefined) scrollTo(0, history.state.scroll);
  else if (target) reveal(target);
  else scrollTo(0, 0);
}

export function hashTarget() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** @param {HTMLElement} target */
function reveal(target) {
  const scroll = () => target.scrollIntoView({ block: target.matches("tr") ? "center" : "start" });
  scroll();
  // A long table lays out only the rows near the screen, so the first jump is an estimate.
  if (target.closest(".long")) requestAnimationFrame(() => requestAnimationFrame(scroll));
}
