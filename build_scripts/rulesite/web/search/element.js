// The search box and its list of hits.

import { h, render } from "preact";
import { focusOn, say } from "../page/attention.js";
import { _ } from "../page/language.js";
import { closeLayer, go, openLayer } from "../page/navigation.js";
import { site } from "../page/site.js";
import { events, Widget } from "../page/widget.js";
import { python, pythonSettled } from "../python/client.js";
import { Answers } from "./answers.js";
import { Chips } from "./chips.js";
import { firstLibrary, wholeLibrary } from "./library.js";
import { hint, listbox, optionId } from "./listbox.js";
import { Results } from "./results.js";

// A half-typed question is not worth starting Python for, nor half a word a download.
const SETTLE_MS = 40;
// As many as fit above a small phone's keyboard are drawn at once, and the rest in a pause.
const FIRST_HITS = 4;
const MOST_HITS = 30;
const HITS_WITH_TEXT = 8;

export class SearchElement extends Widget {
  /** @type {import("./library.js").Library | undefined} */
  #library;
  #isLoading = false;
  #hasFailed = false;
  #downloads = 0;
  /** @type {Results | undefined} */
  #results;
  #answers = new Answers();
  /** @type {Line[]} */
  #lines = [];
  #chosen = 0;
  #timer = 0;
  #isScrolled = false;
  /** @type {Element | null} */
  #opener = null;
  #input = /** @type {HTMLInputElement} */ ({});

  start() {
    this.#input = this.child("input");
    this.listen(this.#input, "input", () => this.#search());
    this.listen(this.#input, "focus", ({ relatedTarget }) => {
      if (this.#isOpen) return;
      this.#opener = relatedTarget;
      this.#search();
    });
    this.listen(this.#input, "keydown", (event) => this.#steer(event));
    this.listen(this, "keydown", ({ key, isComposing }) => {
      if (key !== "Escape" || isComposing) return;
      this.#close();
      if (!this.contains(this.#opener)) focusOn(this.#opener);
    });
    this.listen(this.child(".panel"), "scroll", () => (this.#isScrolled = true));
    this.listen(this, "focusout", ({ relatedTarget }) => {
      if (relatedTarget && !this.contains(relatedTarget)) this.#close();
    });
    this.listen(document, "click", (event) => this.#click(event));
    this.listen(document, "keydown", (event) => {
      // A host has its own use for the key.
      if (site.isGuest || event.key !== "/" || event.target.closest("input, textarea, select"))
        return;
      event.preventDefault();
      this.#input.focus();
    });
    this.listen(events, "navigated", this.#hide);
    this.listen(events, "python", () => {
      if (!python.failure) this.#answers.forgetFailures();
      if (this.#isOpen && this.#results?.questions.length) this.#answer();
    });
    this.listen(events, "stored", () => this.#draw());
    if (document.activeElement === this.#input) this.#search();
    // With the site on the device, Python's start is short and needs the processor more.
    else if (navigator.serviceWorker?.controller) pythonSettled().then(() => this.#load());
    else this.#load();
  }

  get #isOpen() {
    return this.classList.contains("open");
  }

  /** Takes the next step towards the whole index. A large book's waits until search is opened. */
  async #load() {
    if (this.#isLoading || this.#library?.reader) return;
    [this.#isLoading, this.#hasFailed] = [true, false];
    const library = await (this.#library ? wholeLibrary() : firstLibrary()).catch(() => undefined);
    [this.#isLoading, this.#hasFailed] = [false, !library];
    if (!library) return this.#draw();
    this.#library = library;
    this.classList.add("ready");
    if (!this.#isOpen) return;
    this.#search();
    this.#prepare();
  }

  /** Reading a long book's names is slow, so it is done in the pause before the first key. */
  #prepare() {
    setTimeout(() => [this.#library?.engine.finder, this.#library?.reader?.lexiconOf(site.game)]);
  }

  /** @param {MouseEvent & {target: HTMLElement}} event */
  #click({ target }) {
    const query = target.closest("[data-search]")?.getAttribute("data-search");
    if (typeof query === "string") {
      this.#input.value = query;
      this.#input.focus();
      this.#search();
    } else if (target.isConnected && (!this.contains(target) || target.closest(".close, a"))) {
      this.#close();
    }
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const count = this.#lines.length;
    const move = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (event.isComposing || !count) return;
    if (event.key === "Enter") this.#choose(this.#lines[this.#chosen]);
    else if (move !== undefined) {
      this.#chosen = (this.#chosen + move) % count;
      this.#draw();
      this.child("[aria-selected=true]").scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
  }

  /** @param {Line} line */
  #choose({ href, question }) {
    const gap = question && this.child(".read.missing :is(input, select)");
    if (gap) gap.focus();
    else if (!href) this.child("[aria-selected=true] [role=button]")?.click();
    else {
      go(href);
      this.#close();
    }
  }

  #hide = () => {
    if (!this.#isOpen) return;
    this.classList.remove("open");
    this.#input.blur();
    this.#draw();
  };

  #close() {
    if (this.#isOpen) closeLayer();
    this.#hide();
  }

  #search() {
    if (!this.#isOpen) {
      this.classList.add("open");
      openLayer(this.#hide);
      this.#prepare();
    }
    this.#load();
    this.#chosen = 0;
    this.#results = this.#library && new Results(this.#library, this.#input.value);
    this.#results?.find(FIRST_HITS);
    this.#results?.read();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#settle(), SETTLE_MS);
    // Scrolling forces a layout, so it is done only if needed.
    if (this.#isScrolled) this.child(".panel").scrollTop = 0;
    this.#isScrolled = false;
    this.#draw();
  }

  #settle() {
    const results = this.#results;
    if (!results) return;
    results.find(MOST_HITS);
    const { text } = results.library;
    const download =
      text?.fetchWords(results.query) ?? text?.fetchTexts(results.hits.slice(0, HITS_WITH_TEXT));
    if (download) {
      this.#downloads++;
      this.#hasFailed = false;
      download
        .finally(() => this.#downloads--)
        .then(
          () => (results === this.#results ? this.#settle() : this.#draw()),
          () => {
            this.#hasFailed = true;
            this.#draw();
          },
        );
    }
    this.#answer();
  }

  #answer() {
    for (const question of this.#results?.questions ?? []) {
      this.#answers.fetch(question, this.#results?.specOf(question), () => this.#tell());
    }
    this.#tell();
  }

  #tell() {
    this.#draw();
    say(this.#lines[this.#chosen]?.said ?? "");
  }

  #chips() {
    const results = this.#results;
    const question = this.#lines[this.#chosen]?.question ?? this.#lines[0]?.question;
    if (!results || !question) return null;
    const change = (/** @type {Reading} */ reading) => {
      results.change(question, reading);
      this.#answer();
    };
    const key = `${results.questions.indexOf(question)} ${results.query}`;
    return h(Chips, { key, question, spec: results.specOf(question), change });
  }

  #draw() {
    const lines = (this.#isOpen && this.#results?.lines(this.#answers)) || [];
    this.#lines = lines;
    const panel = this.child(".panel");
    panel.toggleAttribute("hidden", !this.#isOpen);
    render([this.#chips(), listbox(lines, this.#chosen), this.#isOpen && this.#hint()], panel);
    // Setting an attribute restyles the field, even if its value is the same.
    const active = lines.length ? optionId(this.#chosen) : null;
    if (this.#input.getAttribute("aria-activedescendant") === active) return;
    this.#input.setAttribute("aria-expanded", String(Boolean(active)));
    if (active) this.#input.setAttribute("aria-activedescendant", active);
    else this.#input.removeAttribute("aria-activedescendant");
  }

  #hint() {
    if (this.#hasFailed) {
      const retry = h(
        "button",
        { type: "button", class: "button", onClick: () => this.#search() },
        _("Try again"),
      );
      return hint([
        this.#library
          ? _("Some of the text could not be downloaded.")
          : _("Search could not be downloaded."),
        " ",
        retry,
      ]);
    }
    if (!this.#input.value.trim())
      return hint(_("Type a name, a word from a rule, or a question with numbers."));
    if (this.#isLoading || this.#downloads) return hint(_("Searching the text…"), true);
    return !this.#lines.length && hint(_("Nothing matches."));
  }
}
