// The characters page: the list, or one sheet when the address names it.

import { h, render } from "preact";
import { _ } from "../page/language.js";
import { go, goWithin, updateQuery } from "../page/navigation.js";
import { confirmBriefly } from "../page/notice.js";
import { read } from "../page/storage.js";
import { waitingFor } from "./document.js";
import { PlayElement } from "./element.js";
import { List, remove } from "./list.js";
import { button } from "./parts.js";
import { activate, activeKey, changedAt, characterKey, stateAt } from "./shelf.js";
import { SHARED, saveFile, toLinkText } from "./transfer.js";

/** @typedef {import("./document.js").PlayDocument} PlayDocument */

export class CharactersElement extends PlayElement {
  /** @type {string | undefined} */
  #listTitle;

  start() {
    const query = new URLSearchParams(location.search);
    const id = query.get("id");
    const key = characterKey(this.game, id ?? "");
    const making = waitingFor(key).find(([, each]) => each?.action?.do === "new")?.[1].action;
    if (!id || !(making || read(key) !== null)) {
      const { game, first } = this;
      const onMade = (/** @type {string} */ made) => goWithin(made, this);
      render(h(List, { game, first, onMade, isMissing: Boolean(id) }), this);
      return;
    }
    const showing = query.has("edit") ? "edit" : "play";
    this.open(key, showing, making && this.first.views[making.value ?? ""]);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    render(null, this);
  }

  /** @param {PlayDocument} opened @param {import("./element.js").Drawn} drawn */
  frame(opened, { main, tray }) {
    const { game } = this;
    const { key, reply, showing } = opened;
    const list = location.pathname;
    if (reply && read(key) === null) return void go(list);
    /** @type {Kept | null} */
    const kept = reply?.view ? read(key) : null;
    updateQuery({ edit: showing === "edit" ? "" : null });
    if (showing === "edit" && (kept || !reply)) return h("div", { class: "form" }, main, tray);
    const title = read(key)?.title ?? _("A damaged character");
    this.#listTitle ??= document.title;
    if (kept) document.title = `${title} · ${this.#listTitle}`;
    const isActive = key === activeKey(game);
    // Packed before the tap, since a share sheet must open soon after one.
    const linkText = kept && toLinkText(forOthers(key));
    const faults = kept?.is_legal === false && h("span", { class: "basis" }, _("Not legal"));
    const head = h(
      "div",
      { class: "head" },
      h("h2", null, title, " ", faults, h("small", null, kept?.summary)),
      kept && button(_("Edit"), () => opened.act({ show: "edit" })),
    );
    const mine = { class: undefined, "aria-pressed": isActive };
    const foot = h(
      "div",
      { class: "chips foot-of-sheet" },
      kept &&
        button(_("Use as my numbers"), () => activate(game, key, isActive ? null : kept), mine),
      linkText && button(_("Share"), () => share(title, linkText)),
      button(_("Export"), () => saveFile(title, forOthers(key))),
      kept && button(_("Print"), () => print()),
      button(_("Delete"), () => remove(game, key)),
      h("a", { class: "button", href: list }, _("All characters")),
    );
    return h("div", { class: "sheet" }, read(key) !== null && head, main, reply && foot, tray);
  }
}

/** A character with its date, and without the roll that is under way. @param {string} key */
function forOthers(key) {
  const state = stateAt(key);
  return state?.values ? { ...state, doing: undefined, at: changedAt(read(key)) } : state;
}

/** @param {string} title @param {Promise<string>} linkText */
async function share(title, linkText) {
  const page = location.origin + location.pathname;
  const url = linkText.then((text) => page + SHARED + text);
  try {
    if (navigator.share) return await navigator.share({ title, url: await url });
    // WebKit refuses the clipboard to a handler that has had to wait, but takes a promise.
    const blob = url.then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    confirmBriefly(_("The link is copied."));
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") prompt(_("Copy this link:"), await url);
  }
}
