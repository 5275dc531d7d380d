// My screen: the pinned rows and tables, and the pinned entries as cards.

import { h, render } from "preact";
import { _ } from "../page/language.js";
import { fetchPage, site, tableUrl } from "../page/site.js";
import { events, Widget } from "../page/widget.js";
import { folded } from "../search/folding.js";
import { borrowEntry, borrowTable } from "./borrow.js";
import { myNumbers } from "./my-numbers.js";
import { pins, rowId, setPins } from "./pins.js";

/** A number that a table asks for. @typedef {{game: string, name: string, label: string}} Asked */

export class ScreenElement extends Widget {
  /** @type {Asked[]} */
  #asked = [];
  #whose = document.createElement("p");

  start() {
    this.listen(events, "stored", () => {
      this.#markUnpinned();
      this.#sayWhose();
    });
    this.#draw();
  }

  async #draw() {
    /** @type {Map<string, string[]>} */
    const byTable = new Map();
    for (const pin of pins()) {
      const table = pin.split("/").slice(0, 2).join("/");
      byTable.set(table, [...(byTable.get(table) ?? []), pin]);
    }
    const sections = await Promise.all([...byTable].map(([table, own]) => pinnedPart(table, own)));
    const missing = sections.flatMap((section) => section.missing);
    const head = Object.assign(document.createElement("div"), { className: "screen-head" });
    const forget = () => {
      setPins(pins().filter((pin) => !missing.includes(pin)));
      this.#draw();
    };
    const button = (/** @type {string} */ label, /** @type {() => void} */ onClick) =>
      h("button", { type: "button", class: "button", onClick }, label);
    const empty = _(
      "Nothing is pinned yet. Tap the pin beside any row, or above any table, to keep it here.",
    );
    const lost = _("Not found (removed from the rules, or not saved for offline use): {pins}.", {
      pins: missing.join(", "),
    });
    render(
      [
        byTable.size ? button(_("Print"), () => print()) : h("p", null, empty),
        missing.length > 0 && [h("p", null, lost), button(_("Unpin these"), forget)],
      ],
      head,
    );
    const cards = Object.assign(document.createElement("div"), { className: "entry-cards" });
    cards.append(...sections.flatMap((section) => section.entries ?? []));
    const tables = Object.assign(document.createElement("div"), { className: "screen-tables" });
    tables.append(...sections.flatMap((section) => section.table ?? []));
    this.replaceChildren(head, this.#whose, tables, cards);
    this.#asked = sections.flatMap((section) => section.asked ?? []);
    this.#sayWhose();
  }

  /** On paper, nothing else tells whose numbers the formulas are worked out for. */
  #sayWhose() {
    const lines = Object.entries(site.games).flatMap(([id, game]) => {
      const { character, numbers } = myNumbers(id);
      const used = this.#asked
        .filter((each) => each.game === id && numbers[each.name])
        .map(({ name, label }) => `${label} ${numbers[name]}`);
      const who = [...new Set([character?.name, ...used])].filter(Boolean).join(", ");
      const isRead = who && this.child(`[data-game="${id}"] .reading`);
      return isRead ? _("{game}: worked out for {who}.", { game, who }) : [];
    });
    this.#whose.textContent = lines.join(" ");
    this.#whose.hidden = !lines.length;
  }

  /** What is unpinned stays in its place, so that a slip can be undone, but it is not printed. */
  #markUnpinned() {
    const pinned = new Set(pins());
    for (const part of this.all("rs-table, rs-entry")) {
      const path = `${part.dataset.game}/${part.dataset.table}`;
      let isKept = pinned.has(part.dataset.row ? `${path}/${part.dataset.row}` : path);
      for (const row of part.querySelectorAll(".rules tbody tr")) {
        const isPinned = pinned.has(path) || pinned.has(`${path}/${rowId(row)}`);
        row.classList.toggle("unpinned", !isPinned);
        isKept ||= isPinned;
      }
      part.classList.toggle("unpinned", !isKept);
    }
  }
}

/**
 * @param {string} path `game/table` @param {string[]} pinned The pins in that table.
 * @returns {Promise<{table?: Element, entries?: Element[], asked?: Asked[], missing: string[]}>}
 */
async function pinnedPart(path, pinned) {
  const [game, name] = path.split("/");
  const url = tableUrl(game, name);
  const page = game in site.games ? await fetchPage(url).catch(() => null) : null;
  const own = page ? followed(page, path, pinned) : pinned;
  const keeps = (/** @type {string} */ row) => own.includes(path) || own.includes(`${path}/${row}`);
  const place = `${game}--${name}`;
  const asked = [...(page?.querySelectorAll("rs-my-number") ?? [])].map((field) => ({
    game,
    ...JSON.parse(field.getAttribute("data-number") ?? "{}"),
  }));
  const table = page && borrowTable(page, url, { keeps, place, note: site.games[game] });
  if (!table) return { missing: own };
  const rows = new Map(
    [...table.querySelectorAll("tbody tr")].map((row) => [
      row.id.replace(`${place}--`, `${path}/`),
      row,
    ]),
  );
  const ofRows = own.filter((pin) => pin !== path);
  if (!table.matches(".entries"))
    return {
      table: rows.size ? table : undefined,
      asked,
      missing: ofRows.filter((pin) => !rows.has(pin)),
    };
  const entries = await Promise.all(
    ofRows.map((pin) => entryAt(rows.get(pin)?.querySelector("a")?.href)),
  );
  return {
    table: own.includes(path) ? table : undefined,
    entries: entries.flatMap((entry) => entry ?? []),
    asked,
    missing: ofRows.filter((_pin, at) => !entries[at]),
  };
}

// An id has lost the sign that tells `Sword +1` from `Sword -1`.
const SIGNED = /[-+−–](?!\p{L})/u;

/** @param {string} name */
const letters = (name) => folded(name).replace(/[^\p{L}\p{N}]/gu, "");

/**
 * A pin goes over to the one row that has its old name as an alias.
 * @param {Document} page @param {string} path @param {string[]} pinned
 */
function followed(page, path, pinned) {
  /** @param {string} pin */
  const present = (pin) => {
    const old = pin.slice(path.length + 1);
    if (!old || page.getElementById(old)) return pin;
    const heirs = [...page.querySelectorAll("tr[data-aliases]")].filter((row) =>
      row
        .getAttribute("data-aliases")
        ?.split("|")
        .some((name) => !SIGNED.test(name) && letters(name) === letters(old)),
    );
    return heirs.length === 1 ? `${path}/${heirs[0].id}` : pin;
  };
  const now = new Map(pinned.map((pin) => [pin, present(pin)]));
  if (pinned.some((pin) => now.get(pin) !== pin))
    setPins([...new Set(pins().map((pin) => now.get(pin) ?? pin))]);
  return [...new Set(now.values())];
}

/** @param {string | undefined} url */
async function entryAt(url) {
  const page = url && (await fetchPage(url).catch(() => null));
  return page ? borrowEntry(page, url) : null;
}
