// Filters and sorts a table's rows. Only those near the screen are put back on the page at first.

import { alphabetical, leadingNumber } from "../page/language.js";
import { Finder } from "../search/finder.js";
import { readingOf } from "./personal.js";

// Near the top, where the next tap may come, rows are drawn a few at a time.
const ROWS_IN_STEP = 12;
const ROWS_IN_BATCH = 25;
const LEAST_ROW_HEIGHT = 44;
const PAINTING_MS = 120;
const SHORT_TABLE = 100;

/** @typedef {{text: string, number: number}} SortKey */

export class Arranger {
  /** The rows that match, in order. @type {HTMLTableRowElement[]} */
  shown = [];
  #drawn = 0;
  #timer = 0;
  /** @type {Finder | undefined} */
  #finder;
  #nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#showMore(), {
    rootMargin: "100% 0px",
  });

  /**
   * @param {HTMLTableElement} table @param {HTMLTableRowElement[]} rows
   * @param {import("./facets.js").Facets} facets
   */
  constructor(table, rows, facets) {
    this.table = table;
    this.rows = rows;
    this.facets = facets;
  }

  /** @param {Record<string, string>} readings */
  #finderFor(readings) {
    this.#finder ??= new Finder(
      this.rows.map((row, at) => ({
        names: [written(row.cells[0]), ...(row.dataset.aliases?.split("|") ?? [])],
        texts: [
          ...[...row.cells].slice(1).map(written),
          ...[...row.querySelectorAll(".reading")].map((slot) => readingOf(slot, readings)),
          ...this.facets.wordsOf(at),
        ],
      })),
    );
    return this.#finder;
  }

  /** Gets ready for the first key in the filter. @param {Record<string, string>} readings */
  prepare(readings) {
    this.#finderFor(readings);
  }

  forgetReadings() {
    this.#finder = undefined;
  }

  /**
   * @param {string} filter
   * @param {string} sort A column's key, after a minus for descending. Empty for the book's order.
   * @param {Record<string, string>} readings
   */
  arrange(filter, sort, readings) {
    const room = innerHeight - this.table.getBoundingClientRect().top;
    const inView = Math.max(1, Math.ceil(room / LEAST_ROW_HEIGHT) - 1);
    const found = filter ? this.#finderFor(readings).filter(filter) : [...this.rows.keys()];
    let kept = this.facets.narrow(found);
    if (sort) kept = sorted(kept, this.#keyOf(sort.replace(/^-/, ""), readings), sort[0] === "-");
    for (const body of [...this.table.tBodies]) discard(body);
    this.shown = kept.map((at) => this.rows[at]);
    this.#drawn = 0;
    this.#showMore(this.rows.length > SHORT_TABLE ? inView : SHORT_TABLE, PAINTING_MS);
  }

  showAll() {
    // Those far from the screen are then not laid out.
    while (this.#drawn < this.shown.length) this.#showMore(ROWS_IN_BATCH).className = "";
  }

  /** Draws rows until the page is long enough to be scrolled to `y`. @param {number} y */
  showDownTo(y) {
    const end = () => this.table.getBoundingClientRect().bottom + scrollY;
    while (this.#drawn < this.shown.length && end() < y + innerHeight)
      this.#showMore(ROWS_IN_BATCH);
  }

  #showMore(count = this.#drawn < ROWS_IN_BATCH ? ROWS_IN_STEP : ROWS_IN_BATCH, pause = 0) {
    this.#nearEnd.disconnect();
    const body = this.table.createTBody();
    body.className = "drawn";
    body.append(...this.shown.slice(this.#drawn, this.#drawn + count));
    this.#drawn += count;
    // The rows in view are painted before any more are drawn.
    clearTimeout(this.#timer);
    if (this.#drawn < this.shown.length)
      this.#timer = window.setTimeout(() => this.#nearEnd.observe(body), pause);
    return body;
  }

  /**
   * A column that the list leaves out is sorted by its facet, whose options are in order.
   * @param {string} column @param {Record<string, string>} readings
   * @returns {(row: number) => SortKey}
   */
  #keyOf(column, readings) {
    const heads = [...this.table.querySelectorAll("th[data-column]")];
    const index = heads.findIndex((head) => head.getAttribute("data-column") === column);
    const facet = this.facets.ofColumn(column);
    if (index < 0) return (row) => ({ text: "", number: facet?.rows[row][0] ?? NaN });
    return (row) => {
      const cell = this.rows[row].cells[index];
      const text = written(cell);
      const [first, rest] = leadingNumber(readingOf(cell.querySelector(".reading"), readings));
      // A reading such as `1d6 + 2` is no figure, so the build's order stands.
      const figure = Number.isFinite(first) && /^( [^-+x]|$)/.test(rest) ? first : undefined;
      return { text, number: Number(figure ?? cell.getAttribute("data-order") ?? (text || NaN)) };
    };
  }
}

/** Taking hundreds of rows off the page is slow, so it waits until the new ones are painted. @param {HTMLElement} body */
function discard(body) {
  if (!body.matches(".long :not(.drawn)")) return body.remove();
  body.className = "leaving";
  setTimeout(() => body.remove(), 2 * PAINTING_MS);
}

/** A cell's text, without the player's readings. @param {Element} cell */
function written(cell) {
  if (!cell.querySelector(".reading")) return cell.textContent.trim();
  const copy = /** @type {Element} */ (cell.cloneNode(true));
  for (const slot of copy.querySelectorAll(".reading")) slot.remove();
  return copy.textContent.trim();
}

/**
 * Figures first, then text, then empty cells.
 * @param {number[]} rows @param {(row: number) => SortKey} keyOf @param {boolean} isDescending
 */
function sorted(rows, keyOf, isDescending) {
  const keyed = rows.map((row) => {
    const { text, number } = keyOf(row);
    return { row, text, number, rank: Number.isFinite(number) ? 0 : text ? 1 : 2 };
  });
  keyed.sort(
    (a, b) =>
      a.rank - b.rank ||
      (isDescending ? -1 : 1) * (a.rank ? alphabetical(a.text, b.text) : a.number - b.number),
  );
  return keyed.map(({ row }) => row);
}
