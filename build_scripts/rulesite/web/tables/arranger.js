// Filters and sorts a table's rows. Only those near the screen are put back on the page at first.

import { joined, wordsOf } from "../search/words.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const ROWS_IN_BATCH = 50;
const SHORT_TABLE = 300;

/** @typedef {{text: string, reading?: string, order: number}} Cell */
/** @typedef {{row: HTMLTableRowElement, text: string, cells: Cell[]}} Item */

export class Arranger {
  /** @type {Item[]} */
  #waiting = [];
  #nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#showMore(), {
    rootMargin: "100% 0px",
  });

  /** @param {HTMLTableElement} table @param {HTMLTableRowElement[]} rows */
  constructor(table, rows) {
    this.table = table;
    /** @type {Item[]} */
    this.items = rows.map((row) => ({ row, text: joined(row.textContent), cells: [] }));
  }

  /**
   * @param {string} filter
   * @param {number} order A column, counted from 1; negative for descending; 0 for the book's.
   * @param {Record<string, string>} readings
   * @returns {number} How many rows match.
   */
  arrange(filter, order, readings) {
    const words = wordsOf(filter);
    let items = this.items.filter(({ text }) => words.every((word) => text.includes(word)));
    if (order) items = sorted(items, Math.abs(order) - 1, Math.sign(order), readings);
    const count = items.length;
    for (const body of [...this.table.tBodies]) body.remove();
    this.#waiting = items;
    if (this.items.length > SHORT_TABLE) this.#showMore(ROWS_IN_BATCH / 2);
    else this.showAll();
    return count;
  }

  showAll() {
    while (this.#waiting.length) this.#showMore();
  }

  #showMore(count = ROWS_IN_BATCH) {
    this.#nearEnd.disconnect();
    const body = this.table.createTBody();
    body.append(...this.#waiting.splice(0, count).map(({ row }) => row));
    if (this.#waiting.length) this.#nearEnd.observe(body);
  }
}

/** @param {Item} item @param {number} column */
function cellOf(item, column) {
  if (!item.cells[column]) {
    const cell = item.row.cells[column];
    const text = cell.textContent.trim();
    const reading = cell.lastElementChild?.getAttribute("data-reading") ?? undefined;
    item.cells[column] = {
      text,
      reading,
      order: Number(cell.getAttribute("data-order") ?? (text || NaN)),
    };
  }
  return item.cells[column];
}

/**
 * Figures first, by the player's reading where there is one; then text; then empty cells.
 * @param {Item[]} items @param {number} column @param {number} direction
 * @param {Record<string, string>} readings
 */
function sorted(items, column, direction, readings) {
  const keyed = items.map((item) => {
    const { text, reading, order } = cellOf(item, column);
    // A reading such as `1d6 + 2` is no figure, so the build's order stands.
    const figure = /^[-+]?[\d.]+(?= [^-+x]|$)/.exec(
      (readings[reading ?? ""] ?? "").replaceAll(",", ""),
    );
    const number = figure ? Number(figure[0]) : order;
    return { item, text, number, rank: Number.isFinite(number) ? 0 : text ? 1 : 2 };
  });
  keyed.sort(
    (a, b) =>
      a.rank - b.rank ||
      direction * (a.rank ? collator.compare(a.text, b.text) : a.number - b.number),
  );
  return keyed.map(({ item }) => item);
}
