// My screen: the pinned rows and tables, taken from their own pages so that they are never stale.

import { h, render } from "preact";
import { fetchPage, site, tableUrl } from "../page/site.js";
import { Widget } from "../page/widget.js";
import { pins, togglePin } from "./pins.js";

const EMPTY =
  "Nothing is pinned yet. Tap the pin beside any row, or above any table, to keep it here.";

export class ScreenElement extends Widget {
  async start() {
    /** @type {Map<string, string[]>} */
    const byTable = new Map();
    for (const pin of pins()) {
      const table = pin.split("/").slice(0, 2).join("/");
      byTable.set(table, [...(byTable.get(table) ?? []), pin]);
    }
    const sections = await Promise.all([...byTable].map(([table, own]) => pinnedPart(table, own)));
    const missing = sections.flatMap((section) => section.missing);
    const head = document.createElement("div");
    head.className = "screen-head";
    const forget = () => {
      missing.forEach(togglePin);
      this.start();
    };
    const button = (/** @type {string} */ label, /** @type {() => void} */ onClick) =>
      h("button", { type: "button", class: "button", onClick }, label);
    render(
      [
        byTable.size ? button("Print", () => print()) : h("p", null, EMPTY),
        missing.length > 0 && [
          h(
            "p",
            null,
            `Not found (removed from the rules, or not saved for offline use): ${missing.join(", ")}.`,
          ),
          button("Unpin these", forget),
        ],
      ],
      head,
    );
    this.replaceChildren(head, ...sections.flatMap((section) => section.element ?? []));
  }
}

/** @param {string} path `game/table` @param {string[]} own The pins in that table. */
async function pinnedPart(path, own) {
  const [game, name] = path.split("/");
  const url = tableUrl(game, name);
  const page = game in site.games ? await fetchPage(url).catch(() => null) : null;
  const table = page?.querySelector("rs-table");
  if (!page || !table) return { missing: own };
  const wanted = new Set(own);
  for (const row of table.querySelectorAll("tbody tr")) {
    if (wanted.delete(`${path}/${row.id}`) || own.includes(path))
      row.id = `${game}--${name}--${row.id}`;
    else row.remove();
  }
  wanted.delete(path);
  for (const extra of table.querySelectorAll(".tools, .legend, .about p, tbody:not(:has(tr))"))
    extra.remove();
  for (const link of table.querySelectorAll("a"))
    link.href = new URL(link.getAttribute("href") ?? "", url).href;
  if (!own.includes(path)) table.classList.remove("long");
  const heading = page.createElement("h2");
  const title = Object.assign(page.createElement("a"), { href: url });
  title.textContent = page.querySelector("h1")?.textContent ?? name;
  heading.append(
    title,
    Object.assign(page.createElement("small"), { textContent: ` ${site.games[game]}` }),
  );
  table.querySelector(".about")?.prepend(heading);
  return { element: document.adoptNode(table), missing: [...wanted] };
}
