// A table: its filter and sort controls, its pins, and the player's own readings.

import { events, Widget } from "../page/widget.js";
import { Arranger } from "./arranger.js";
import { myNumbers, myReadings } from "./my-numbers.js";
import { pins, togglePin } from "./pins.js";

const ROWS_IN_SLICE = 300;

export class TableElement extends Widget {
  /** @type {HTMLTableRowElement[]} */
  #rows = [];
  /** @type {Arranger | undefined} */
  #arranger;
  #shown = JSON.stringify([{}, []]);
  #timer = 0;

  start() {
    if (!this.#rows.length) this.#rows = this.all("tbody tr");
    this.listen(this, "click", ({ target }) => {
      if (target.matches(".pin")) togglePin(this.#pinOf(target));
    });
    // The first arranging of a long table is slow, so it is done while the keyboard slides in.
    this.listen(this, "focusin", ({ target }) => {
      if (target.matches(".filter") && !this.#arranger) this.#arrange();
    });
    this.listen(this, "input", ({ target }) => target.matches(".filter, .sort") && this.#arrange());
    // Search may land on a row that is not on the page just now.
    this.listen(events, "jumping", () => {
      if (!this.#arranger) return;
      this.child(".filter").value = "";
      this.#arrange();
      this.#arranger.showAll();
    });
    this.listen(window, "beforeprint", () => this.#arranger?.showAll());
    this.listen(events, "stored", () => this.#personalize());
    this.#personalize();
  }

  #arrange() {
    const filter = this.child(".filter").value;
    this.#arranger ??= new Arranger(this.child("table"), this.#rows);
    const count = this.#arranger.arrange(
      filter,
      Number(this.child(".sort").value),
      myReadings(this.game),
    );
    this.child(".count").textContent = filter.trim() ? `${count} of ${this.#rows.length} rows` : "";
  }

  /** @param {Element} button */
  #pinOf(button) {
    const row = button.closest("tr")?.id.split("--").at(-1);
    return [this.game, this.dataset.table, row].filter(Boolean).join("/");
  }

  #personalize() {
    this.classList.toggle("with-numbers", Object.keys(myNumbers(this.game).numbers).length > 0);
    const [readings, pinned] = [myReadings(this.game), pins()];
    if (JSON.stringify([readings, pinned]) === this.#shown) return;
    this.#shown = JSON.stringify([readings, pinned]);
    const lookup = new Set(pinned);
    const update = (/** @type {Element} */ holder) => {
      for (const slot of holder.querySelectorAll(".reading")) {
        const text = readings[slot.getAttribute("data-reading") ?? ""] ?? "";
        if (slot.textContent !== text) slot.textContent = text;
      }
      const button = holder.querySelector(".pin");
      const isPinned = String(button && lookup.has(this.#pinOf(button)));
      if (button?.getAttribute("aria-pressed") !== isPinned)
        button?.setAttribute("aria-pressed", isPinned);
    };
    // What is on screen comes first, and a long table's other rows follow between frames.
    const bodies = this.#rows.length > ROWS_IN_SLICE ? this.all("tbody").filter(isOnScreen) : [];
    const waiting = [
      this.child(".about"),
      ...bodies.flatMap((body) => [...body.rows]),
      ...this.#rows,
    ];
    const updateSome = () => {
      waiting.splice(0, ROWS_IN_SLICE + 1).forEach(update);
      if (waiting.length) this.#timer = window.setTimeout(updateSome, 16);
    };
    clearTimeout(this.#timer);
    updateSome();
  }
}

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
