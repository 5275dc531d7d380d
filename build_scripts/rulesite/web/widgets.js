// Starts what works under any theme. Each widget is a custom element, so it wakes whenever a page brings it.
// The largest have scripts of their own: search.js, play.js and calculator.js.

import { startDice } from "./dice/tapping.js";
import { OfflineElement } from "./offline/status.js";
import { startOvertyping } from "./page/overtyping.js";
import { startSteppers } from "./page/stepper.js";
import { startUncovering } from "./page/uncover.js";
import { MySheetElement } from "./play/my-sheet.js";
import { TableElement } from "./tables/element.js";
import { EntryElement } from "./tables/entry.js";
import { MyNumberElement } from "./tables/my-number-field.js";
import { startPreviews } from "./tables/preview.js";
import { ScreenElement } from "./tables/screen.js";

const elements = {
  table: TableElement,
  entry: EntryElement,
  "my-number": MyNumberElement,
  screen: ScreenElement,
  "my-sheet": MySheetElement,
  offline: OfflineElement,
};

export function startWidgets() {
  startDice();
  startOvertyping();
  startPreviews();
  startSteppers();
  startUncovering();
  define(elements);
}

/** @param {Record<string, CustomElementConstructor>} named */
export function define(named) {
  for (const [name, element] of Object.entries(named)) customElements.define(`rs-${name}`, element);
}
