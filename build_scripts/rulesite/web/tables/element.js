// A table: its filter, facets and sort, which its address holds, and its pins and readings.

import { _, ngettext } from "../page/language.js";
import { updateQuery } from "../page/navigation.js";
import { notify } from "../page/notice.js";
import { events, Widget } from "../page/widget.js";
import { Arranger } from "./arranger.js";
import { Facets } from "./facets.js";
import { myNumbers, myReadings } from "./my-numbers.js";
import { personalize } from "./personal.js";
import { pins, rowId, setPins, togglePin } from "./pins.js";

const ROWS_IN_SLICE = 300;
const MOST_PINNED_AT_ONCE = 60;

export class TableElement extends Widget {
  /** @type {HTMLTableRowElement[]} */
  #rows = [];
  /** Only a table with a filter has one. @type {Arranger | undefined} */
  #arranger;
  #isArranged = false;
  #readings = "{}";
  #pins = "[]";
  #timer = 0;

  start() {
    if (!this.#rows.length) this.#rows = this.all("tbody tr");
    this.listen(this, "click", ({ target }) => {
      if (target.matches(".pin")) togglePin(this.#pinOf(target));
    });
    this.listen(this, "rolled", ({ detail }) => this.#landOn(detail));
    this.listen(events, "stored", () => this.#personalize());
    this.#personalize();
    if (this.child(".filter")) this.#startTools();
  }

  #startTools() {
    this.#arranger ??= new Arranger(
      this.child("table"),
      this.#rows,
      new Facets(this.child(".facets")),
    );
    const arranger = this.#arranger;
    this.listen(this, "click", ({ target }) => {
      if (target.matches(".pin-all")) return this.#pinAll(arranger.shown);
      if (target.matches(".clear")) {
        this.#clear();
        // The button is about to be hidden.
        this.child(".count").focus({ preventScroll: true });
      } else if (target.closest(".chip")) arranger.facets.take(target.closest(".chip"));
      else return;
      this.#arrange();
    });
    this.listen(this, "input", ({ target }) => {
      arranger.facets.take(target);
      if (target.matches(".filter, .sort, .facet select")) this.#arrange();
    });
    // Reading a long table's words is slow, so it is done while the keyboard slides in.
    this.listen(this.child(".filter"), "focus", () => arranger.prepare(myReadings(this.game)));
    // Search may land on a row that is not on the page just now.
    this.listen(events, "jumping", () => this.#isArranged && this.#reveal());
    this.listen(window, "beforeprint", () => this.#isArranged && arranger.showAll());
    this.#restore(arranger);
  }

  /** @param {Arranger} arranger */
  #restore(arranger) {
    const query = new URLSearchParams(location.search);
    const given = (/** @type {string} */ key) => query.get((this.dataset.prefix ?? "") + key) ?? "";
    // The reader may have typed before this script came.
    this.child(".filter").value ||= given("filter");
    const sort = this.child(".sort");
    sort.value ||= given("sort");
    sort.selectedIndex = Math.max(sort.selectedIndex, 0);
    arranger.facets.restore(given);
    if (!Object.values(this.#view).some(Boolean)) return;
    this.#arrange();
    if (location.hash) this.#reveal();
    arranger.showDownTo(history.state?.scroll ?? 0);
  }

  /** Puts the row that the address names on the page. */
  #reveal() {
    const row = this.#rows.find(({ id }) => `#${encodeURI(id)}` === location.hash);
    if (row) this.#putOnPage(row);
  }

  /** Even if the filter had left it out. @param {HTMLTableRowElement} row */
  #putOnPage(row) {
    if (!this.#arranger?.shown.includes(row)) {
      this.#clear();
      this.#arrange();
    }
    this.#arranger?.showAll();
  }

  /** @param {string} id The row that a roll came to. */
  #landOn(id) {
    const row = this.#rows.find((each) => rowId(each) === id);
    if (row && this.#isArranged) this.#putOnPage(row);
    document.querySelector(".landed")?.classList.remove("landed");
    row?.classList.add("landed");
    row?.scrollIntoView({ block: "nearest" });
  }

  /** What the reader has asked of the table, as its address spells it. @returns {Record<string, string>} */
  get #view() {
    const [filter, sort] = [this.child(".filter").value.trim(), this.child(".sort").value];
    return { filter, sort, ...this.#arranger?.facets.choices };
  }

  #clear() {
    this.child(".filter").value = "";
    this.#arranger?.facets.restore(() => "");
  }

  #arrange() {
    if (!this.#arranger) return;
    const view = this.#view;
    this.#arranger.arrange(view.filter, view.sort, myReadings(this.game));
    this.#isArranged = true;
    const [found, count] = [this.#arranger.shown.length, this.#rows.length];
    const isNarrowed = Object.values({ ...view, sort: "" }).some(Boolean);
    this.child(".count").textContent = isNarrowed
      ? ngettext("{found} of {count} row", "{found} of {count} rows", count, { found })
      : ngettext("{count} row", "{count} rows", count);
    this.child(".clear").hidden = !isNarrowed;
    this.child(".pin-all").hidden = !isNarrowed || !found || found > MOST_PINNED_AT_ONCE;
    const prefix = this.dataset.prefix ?? "";
    updateQuery(
      Object.fromEntries(Object.entries(view).map(([key, text]) => [prefix + key, text || null])),
    );
  }

  /** @param {Element} inside A row or something in one; anything else stands for the table. */
  #pinOf(inside) {
    const row = inside.closest("tr");
    return [this.game, this.dataset.table, row && rowId(row)].filter(Boolean).join("/");
  }

  /** @param {Element[]} rows */
  #pinAll(rows) {
    const before = new Set(pins());
    const added = rows.map((row) => this.#pinOf(row)).filter((pin) => !before.has(pin));
    setPins([...before, ...added]);
    const message = ngettext(
      "{count} is on your Screen.",
      "{count} are on your Screen.",
      rows.length,
    );
    const run = () => setPins(pins().filter((pin) => !added.includes(pin)));
    notify(message, { label: _("Undo"), run });
  }

  #personalize() {
    this.classList.toggle("with-numbers", Object.keys(myNumbers(this.game).numbers).length > 0);
    const [readings, pinned] = [myReadings(this.game), pins()];
    const areReadingsNew = JSON.stringify(readings) !== this.#readings;
    if (!areReadingsNew && JSON.stringify(pinned) === this.#pins) return;
    [this.#readings, this.#pins] = [JSON.stringify(readings), JSON.stringify(pinned)];
    if (areReadingsNew) this.#arranger?.forgetReadings();
    if (areReadingsNew && this.#isArranged) this.#arrange();
    const lookup = new Set(pinned);
    // What is on screen comes first, and a long table's other rows follow between frames.
    const bodies = this.#rows.length > ROWS_IN_SLICE ? this.all("tbody").filter(isOnScreen) : [];
    const waiting = [
      this.child(".about"),
      ...bodies.flatMap((body) => [...body.rows]),
      ...this.#rows,
    ];
    const updateSome = () => {
      for (const holder of waiting.splice(0, ROWS_IN_SLICE + 1))
        personalize(holder, lookup.has(this.#pinOf(holder)), readings);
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
