// The characters page: the list of characters, or one sheet when the URL names it.

import { h } from "preact";
import { go, replaceUrl } from "../page/navigation.js";
import { confirmBriefly, notify } from "../page/notice.js";
import { read, write } from "../page/storage.js";
import { events } from "../page/widget.js";
import { myNumbers, setMyNumbers } from "../tables/my-numbers.js";
import { step, store } from "./document.js";
import { button } from "./parts.js";
import { characterKey, freshId, roster } from "./roster.js";
import { fromFile, fromLinkText, saveFile, toLinkText } from "./transfer.js";
import { PlayElement } from "./view.js";

/** @typedef {import("./document.js").PlayDocument} PlayDocument */
/** @typedef {import("preact").ComponentChild} Child */

const SHARED = "#character=";

export class CharactersElement extends PlayElement {
  #id = "";
  #isList = true;
  #trouble = "";

  start() {
    const named = new URLSearchParams(location.search).get("id");
    this.#isList = !named || read(characterKey(this.game, named)) === null;
    if (named && this.#isList) {
      this.#trouble =
        "That character is not on this device. To pass one on, use Share on its sheet.";
    }
    // The list is the view of a character not yet made: its actions make one.
    this.#id = named && !this.#isList ? named : freshId();
    this.open("characters", characterKey(this.game, this.#id));
    this.listen(events, "navigated", () => this.#takeSharedLink());
    this.#takeSharedLink();
  }

  #takeSharedLink() {
    if (!location.hash.startsWith(SHARED) || this.#taking) return;
    this.#taking = true;
    this.#adopt(fromLinkText(location.hash.slice(SHARED.length))).finally(
      () => (this.#taking = false),
    );
  }

  #taking = false;

  /** Keeps a character from a link or a file, once gamerules has accepted it. @param {Promise<unknown>} arriving */
  async #adopt(arriving) {
    try {
      const reply = await step(this.game, "characters", await arriving, { do: "open" });
      if (reply.refused) throw new Error(reply.refused);
      const same = roster(this.game).find(
        ({ state }) => JSON.stringify(state) === JSON.stringify(reply.state),
      );
      const id = same?.id ?? freshId();
      if (!same) store(characterKey(this.game, id), reply);
      confirmBriefly(`${reply.title} is ${same ? "already" : "now"} among your characters.`);
      if (!this.isConnected) return;
      replaceUrl(location.pathname);
      go(`?id=${id}`);
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
    }
  }

  get #isActive() {
    return myNumbers(this.game).character?.id === this.#id;
  }

  /** @param {StepReply} reply */
  #activate({ numbers, title }) {
    setMyNumbers(this.game, numbers, { id: this.#id, name: title });
  }

  /** @param {PlayDocument} opened */
  changed({ reply }) {
    if (!reply || reply.refused) return;
    if (!reply.state) return void (this.#isList || go(location.pathname));
    if (this.#isActive || (this.#isList && !myNumbers(this.game).character)) this.#activate(reply);
    if (this.#isList) go(`?id=${this.#id}`);
  }

  /** @param {PlayDocument} opened @param {Child} view */
  frame(opened, view) {
    return this.#isList ? this.#list(opened.reply?.state ? null : view) : this.#sheet(opened, view);
  }

  /** @param {Child} ways The ways to make a character. */
  #list(ways) {
    const active = myNumbers(this.game).character?.id;
    const links = roster(this.game).map(({ id, title, summary }) =>
      h(
        "a",
        { href: `?id=${encodeURIComponent(id)}` },
        h(
          "span",
          null,
          String(title ?? "A damaged character"),
          h("small", null, String(summary ?? "")),
        ),
        id === active && h("span", { class: "basis" }, "my numbers"),
      ),
    );
    const onChange = (/** @type {any} */ { target }) => {
      if (target.files[0]) this.#adopt(fromFile(target.files[0])).then(() => (target.value = ""));
    };
    const picker = h("input", {
      type: "file",
      accept: ".json,application/json",
      class: "unseen",
      onChange,
    });
    return [
      this.#trouble && h("p", { class: "text bad", role: "alert" }, this.#trouble),
      links.length
        ? h("div", { class: "links roster" }, links)
        : h("p", { class: "lead" }, "No characters yet."),
      ways,
      h("label", { class: "button" }, "Import a file", picker),
      h(
        "p",
        { class: "help" },
        "Characters are kept on this device only. Export one to keep a copy.",
      ),
    ];
  }

  /** @param {PlayDocument} opened @param {Child} view */
  #sheet(opened, view) {
    const { reply, saved } = opened;
    const title = saved.title ?? "character";
    const toggleActive = () => {
      if (this.#isActive) setMyNumbers(this.game, {});
      else if (reply) this.#activate(reply);
      this.draw(opened);
    };
    const remove = () => {
      const { key } = opened.options;
      const kept = read(key);
      if (this.#isActive) setMyNumbers(this.game, {});
      write(key, null);
      const restore = () => {
        write(key, kept);
        go(`${list}?id=${this.#id}`);
      };
      notify(`${title} was deleted.`, { label: "Undo", run: restore });
    };
    const list = location.pathname;
    const isSound = reply && !reply.refused;
    // Packed before the tap, since a share sheet must open soon after one.
    const linkText = isSound ? toLinkText(saved.state) : null;
    const mine = { class: undefined, "aria-pressed": this.#isActive, disabled: !isSound };
    return [
      h(
        "div",
        { class: "chips" },
        button("Use as my numbers", toggleActive, mine),
        this.undoButton(opened),
      ),
      view,
      reply &&
        h(
          "div",
          { class: "chips" },
          linkText && button("Share", () => share(title, linkText)),
          button("Export", () => saveFile(title, saved.state)),
          isSound && button("Print", () => print()),
          button("Delete", remove),
          h("a", { class: "button", href: list }, "All characters"),
        ),
    ];
  }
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
    confirmBriefly("The link is copied.");
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") prompt("Copy this link:", await url);
  }
}
