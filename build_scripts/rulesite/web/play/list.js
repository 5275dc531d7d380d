// The list of what this device keeps for a game, and the ways to add to it.

import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { say } from "../page/attention.js";
import { _ } from "../page/language.js";
import { replaceUrl } from "../page/navigation.js";
import { isShown, notify, warn } from "../page/notice.js";
import { site } from "../page/site.js";
import { read, write } from "../page/storage.js";
import { events } from "../page/widget.js";
import { everything, receive } from "./arrivals.js";
import { asideAt, forgetAside, leaveToFight, setAside } from "./deleted.js";
import { catchUp, enqueue, exclusively, keysThatWait } from "./document.js";
import { button, kindTitles } from "./parts.js";
import * as shelf from "./shelf.js";
import { Strays } from "./strays.js";
import { fromFile, fromLinkText, SHARED, saveFile } from "./transfer.js";
import { Update } from "./update.js";

/** @typedef {import("./arrivals.js").Offer} Offer */

/** All that the notice's Undo brings back. @type {{title: string, restore: () => void}[]} */
let deleted = [];

/** @param {string} game @param {string} key */
export function remove(game, key) {
  const [kept, past] = [read(key), shelf.pastOf(key)];
  const wasActive = key === shelf.activeKey(game);
  shelf.keep(game, key, null);
  shelf.keepPast(key, null);
  if (kept?.kind === "character") leaveToFight(key, kept);
  const restore = () => {
    if (read(key) !== null) return; // A later copy is back already.
    const latest = asideAt(key) ?? kept;
    write(key, latest);
    setAside(key, null);
    shelf.keepPast(key, past);
    if (wasActive && read(shelf.activeKey(game)) === null) shelf.activate(game, key, latest);
  };
  const title = kept?.title ?? _("A damaged character");
  deleted = [...(isShown("deleted") ? deleted : []), { title, restore }];
  const what = _("Deleted: {titles}.", { titles: deleted.map((each) => each.title).join(", ") });
  const run = () => {
    for (const each of [...deleted].reverse()) each.restore();
    say(_("Undone: {what}", { what }));
  };
  warn("deleted", what, { label: _("Undo"), run });
}

/** @param {{game: string, first: FirstSight, isMissing: boolean, onMade: (query: string) => void}} props */
export function List({ game, first: { samples, views }, isMissing, onMade }) {
  const [, redraw] = useState({});
  const [offer, setOffer] = useState(/** @type {Offer | undefined} */ (undefined));
  const [isOpening, setOpening] = useState(false);
  const [file, setFile] = useState(/** @type {unknown} */ (undefined));
  /** @param {unknown} arriving It may be a promise. */
  const take = async (arriving) => {
    setOpening(true);
    setOffer(undefined);
    setFile(undefined);
    try {
      const content = await arriving;
      setOffer(await receive(game, content));
      setFile(content);
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
    }
    setOpening(false);
  };
  useLayoutEffect(() => {
    const life = new AbortController();
    let taken = "";
    const takeLink = () => {
      if (!location.hash.startsWith(SHARED) || location.hash === taken) return;
      taken = location.hash;
      take(fromLinkText(taken.slice(SHARED.length))).then(() => {
        if (location.hash === taken) replaceUrl(location.pathname);
        taken = "";
      });
    };
    events.addEventListener("stored", () => redraw({}), life);
    events.addEventListener("navigated", takeLink, life);
    takeLink();
    return () => life.abort();
  }, []);
  useEffect(() => {
    if (!isShown("deleted")) forgetAside();
    // New rules may have made a character legal, or not. This also fetches Python for the next page.
    /** @param {any} stored @param {string} key */
    const isStale = (stored, key) =>
      key.startsWith("character") && stored?.version !== site.version;
    exclusively(game, () => catchUp(game, { isStale })).catch(() => {});
  }, []);

  /** @param {string} what */
  const make = (what) => {
    const id = shelf.freshId();
    enqueue(shelf.characterKey(game, id), { do: "new", value: what });
    onMade(`?id=${id}${what in samples ? "" : "&edit="}`);
  };
  const onChange = (/** @type {any} */ { target }) => {
    if (target.files[0]) take(fromFile(target.files[0])).then(() => (target.value = ""));
  };
  const picker = { type: "file", accept: ".json,application/json", class: "unseen", onChange };
  const missing = _(
    "That character is not on this device. To pass one on, use Share on its sheet.",
  );
  return [
    isMissing && h("p", { class: "text bad", role: "alert" }, missing),
    isOpening && h("p", { class: "text quiet", role: "status" }, _("Opening it…")),
    offer &&
      h(Update, {
        offer,
        onDone: () => setOffer(undefined),
        onStale: () => take(offer.content),
      }),
    h(Shelves, { game }),
    h(Strays, { game, file, take, remove }),
    h(
      "div",
      { class: "chips" },
      button(_("New character"), () => make("character"), { class: "button primary" }),
      views.foe && button(_("New foe"), () => make("foe")),
      Object.entries(samples).map(([row, name]) =>
        button(_("Load {name}", { name }), () => make(row)),
      ),
    ),
    h(
      "div",
      { class: "chips" },
      h("label", { class: "button" }, _("Import a file"), h("input", picker)),
      button(_("Export everything"), () => saveFile(_("Everything"), everything())),
    ),
    h("p", { class: "help" }, _("All this is kept on this device only. Export it to keep a copy.")),
  ];
}

/** @param {{game: string}} props */
function Shelves({ game }) {
  const all = shelf.listed(game).filter(({ kind }) => kind !== "fight");
  // One that was made before Python arrived has no name yet, but it can be opened.
  for (const key of keysThatWait(game)) {
    if (key.startsWith("character:") && read(key) === null)
      all.push({ key, kind: "character", title: _("New character") });
  }
  const active = shelf.activeKey(game);
  if (!all.length) return h("p", { class: "lead" }, _("No characters yet."));
  /** @param {(typeof all)[number]} each */
  const line = ({ key, kind, title = _("A damaged character"), summary, is_legal }) => {
    const id = shelf.idOf(key);
    const name = h("span", null, String(title), h("small", null, String(summary ?? "")));
    if (kind === "encounter") {
      const more = { "aria-label": _("Delete {title}", { title }) };
      return h(
        "div",
        { key },
        name,
        button(_("Delete"), () => remove(game, key), more),
      );
    }
    const marks = [is_legal === false && _("Not legal"), key === active && _("my numbers")];
    const badges = marks.map((mark) => mark && h("span", { class: "basis" }, mark));
    return h("a", { key, href: `?id=${encodeURIComponent(id)}` }, name, badges);
  };
  return Object.entries(kindTitles()).map(([kind, heading]) => {
    const lines = all.filter((each) => each.kind === kind).map(line);
    const title = kind !== "character" && h("h2", null, heading);
    return lines.length > 0 && [title, h("div", { class: "links roster" }, lines)];
  });
}
