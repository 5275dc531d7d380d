// A table: filter, sort, pins, and the player's own readings.

import { events, Widget } from "../page/widget.js";
import { joined, wordsOf } from "../search/words.js";
import { myNumbers, myReadings } from "./my-numbers.js";
import { pins, togglePin } from "./pins.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const ROWS_IN_BATCH = 50;

export class TableElement extends Widget {
  /** @type {{row: HTMLTableRowElement, text: string}[] | undefined} */
  #rows;
  #pinsShown = "[]";
  #readingsShown = "{}";

  start() {
    this.listen(this, "click", ({ target }) => {
      if (target.matches(".pin")) togglePin(this.#pinOf(target));
    });
    this.listen(this, "input", ({ target }) => target.matches(".filter, .sort") && this.#arrange());
    // Search may land on a row that the filter has taken out.
    this.listen(events, "jumping", () => {
      if (!this.child(".filter")?.value) return;
      this.child(".filter").value = "";
      this.#arrange();
    });
    this.listen(events, "stored", () => this.#personalize());
    this.#personalize();
  }

  /** @param {HTMLElement} button */
  #pinOf(button) {
    const row = button.closest("tr")?.id.split("--").at(-1);
    return [this.game, this.dataset.table, row].filter(Boolean).join("/");
  }

  #personalize() {
    this.classList.toggle("with-numbers", Object.keys(myNumbers(this.game).numbers).length > 0);
    const [readings, pinned] = [myReadings(this.game), pins()];
    const everywhere = (/** @type {string} */ selector) =>
      this.#rows
        ? [this.child(".about"), ...this.#rows.map(({ row }) => row)].flatMap((holder) => [
            ...holder.querySelectorAll(selector),
          ])
        : this.all(selector);
    if (JSON.stringify(readings) !== this.#readingsShown) {
      this.#readingsShown = JSON.stringify(readings);
      for (const slot of everywhere(".reading"))
        slot.textContent = readings[slot.dataset.reading] ?? "";
    }
    if (JSON.stringify(pinned) !== this.#pinsShown) {
      this.#pinsShown = JSON.stringify(pinned);
      const lookup = new Set(pinned);
      for (const button of everywhere(".pin")) {
        const isPinned = String(lookup.has(this.#pinOf(button)));
        if (button.getAttribute("aria-pressed") !== isPinned)
          button.setAttribute("aria-pressed", isPinned);
      }
    }
  }

  #arrange() {
    this.#rows ??= this.all("tbody tr").map((row) => ({ row, text: joined(row.textContent) }));
    const words = wordsOf(this.child(".filter").value);
    let rows = this.#rows
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .map(({ row }) => row);
    const order = Number(this.child(".sort").value);
    if (order) rows = sorted(rows, Math.abs(order) - 1, Math.sign(order));
    const table = this.child("table");
    const bodies = [];
    for (let start = 0; start < rows.length; start += ROWS_IN_BATCH) {
      bodies.push(document.createElement("tbody"));
      bodies.at(-1)?.append(...rows.slice(start, start + ROWS_IN_BATCH));
    }
    table.replaceChildren(table.tHead, ...bodies);
    this.child(".count").textContent = words.length
      ? `${rows.length} of ${this.#rows.length} rows`
      : "";
  }
}

/**
 * Figures first, by the player's reading where there is one; then text; then empty cells.
 * @param {HTMLTableRowElement[]} rows @param {number} column @param {number} direction
 */
function sorted(rows, column, direction) {
  const keyed = rows.map((row) => {
    const cell = row.cells[column];
    const text = cell.textContent.trim();
    const figure = cell.querySelector(".reading")?.textContent.replace(/,/g, "") || "";
    const number = [parseFloat(figure), Number(cell.dataset.order ?? (text || NaN))].find(
      Number.isFinite,
    );
    return { row, text, number, rank: number !== undefined ? 0 : text ? 1 : 2 };
  });
  keyed.sort(
    (a, b) =>
      a.rank - b.rank ||
      direction * (a.rank ? collator.compare(a.text, b.text) : Number(a.number) - Number(b.number)),
  );
  return keyed.map(({ row }) => row);
}
