// The search box and its list of hits.

import { h, render } from "preact";
import { ask } from "../calculator/ask.js";
import { go } from "../page/navigation.js";
import { site, siteIndex } from "../page/site.js";
import { events, Widget } from "../page/widget.js";
import { pythonSettled } from "../python/client.js";
import { myInputs, myReadings } from "../tables/my-numbers.js";
import { SearchEngine } from "./engine.js";
import { answerLine, entryLine } from "./hits.js";
import { questionsIn, vocabularyOf } from "./questions.js";

// A half-typed question is not worth starting Python for.
const SETTLE_MS = 40;
// As many as fit above a phone's keyboard are drawn at once, and the rest in a pause.
const FIRST_HITS = 5;
const MOST_HITS = 30;

export class SearchElement extends Widget {
  /** @type {{engine: SearchEngine, vocabulary: import("./questions.js").Vocabulary} | undefined} */
  #loaded;
  #hasFailed = false;
  /** @type {Hit[]} */
  #hits = [];
  /** @type {(Question & {answer?: Answer})[]} */
  #questions = [];
  /** @type {string[]} */
  #links = [];
  #chosen = 0;
  #timer = 0;
  #isScrolled = false;
  #input = /** @type {HTMLInputElement} */ ({});

  start() {
    this.#input = this.child("input");
    this.listen(this.#input, "input", () => this.#search());
    this.listen(this.#input, "focus", () => this.#search());
    this.listen(this.#input, "keydown", (event) => this.#steer(event));
    this.listen(this.child(".panel"), "scroll", () => (this.#isScrolled = true));
    this.listen(this, "focusout", ({ relatedTarget }) => {
      if (relatedTarget && !this.contains(relatedTarget)) this.#close();
    });
    this.listen(document, "click", (event) => this.#click(event));
    this.listen(document, "keydown", (event) => {
      if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
      event.preventDefault();
      this.#input.focus();
    });
    this.listen(events, "navigated", () => this.#close());
    this.listen(events, "python", () => this.#questions.length && this.#draw());
    this.listen(events, "stored", () => this.#draw());
    if (document.activeElement === this.#input) this.#search();
    // With the site on the device, Python's start is short and needs the processor more.
    else if (navigator.serviceWorker?.controller) pythonSettled().then(() => this.#load());
    else this.#load();
  }

  async #load() {
    this.#hasFailed = false;
    try {
      const { groups, calculators } = await siteIndex();
      if (this.#loaded) return;
      this.#loaded = { engine: new SearchEngine(groups), vocabulary: vocabularyOf(calculators) };
      this.classList.add("ready");
      if (this.classList.contains("open")) this.#search();
    } catch {
      this.#hasFailed = true;
      this.#draw();
    }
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
    const count = this.#links.length;
    const move = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Escape") this.#close();
    else if (event.key === "Enter" && count) {
      go(this.#links[this.#chosen]);
      this.#close();
    } else if (move !== undefined && count) {
      this.#chosen = (this.#chosen + move) % count;
      this.#draw();
      this.child("[aria-selected=true]").scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
  }

  #close() {
    if (!this.classList.contains("open")) return;
    this.classList.remove("open");
    this.#input.blur();
    this.#draw();
  }

  #search() {
    this.classList.toggle("open", true);
    const query = this.#input.value;
    if (!this.#loaded) this.#load();
    this.#chosen = 0;
    this.#hits = this.#loaded?.engine.search(query, site.game, FIRST_HITS) ?? [];
    const questions = this.#loaded ? questionsIn(this.#loaded.vocabulary, query, site.game) : [];
    this.#questions = questions.map(({ spec, inputs }) => ({
      spec,
      inputs: { ...myInputs(spec, inputs, true), ...inputs },
    }));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#settle(), SETTLE_MS);
    // Scrolling forces a layout, so it is done only if needed.
    if (this.#isScrolled) this.child(".panel").scrollTop = 0;
    this.#isScrolled = false;
    this.#draw();
  }

  #settle() {
    this.#hits = this.#loaded?.engine.search(this.#input.value, site.game, MOST_HITS) ?? [];
    this.#draw();
    for (const question of this.#questions) {
      ask(question.spec, question.inputs)
        .catch((error) => ({ errors: { "": error.message } }))
        .then((answer) => {
          question.answer = answer;
          this.#draw();
        });
    }
  }

  #lines() {
    const readings = /** @type {Record<string, Record<string, string>>} */ ({});
    const line = (/** @type {Hit} */ hit) => {
      readings[hit.group.game] ??= myReadings(hit.group.game);
      return entryLine(hit, this.#input.value, readings[hit.group.game]);
    };
    return [
      ...this.#hits.filter((hit) => hit.isNamed).map(line),
      ...this.#questions.map((question) => answerLine(question, question.answer)),
      ...this.#hits.filter((hit) => !hit.isNamed).map(line),
    ];
  }

  #draw() {
    const isOpen = this.classList.contains("open");
    const lines = isOpen ? this.#lines() : [];
    this.#links = lines.map((line) => line.href);
    const options = lines.map((line, at) =>
      h(
        "a",
        {
          id: `search-hit-${at}`,
          role: "option",
          href: line.href,
          tabIndex: -1,
          class: "isAnswer" in line ? "hit answered" : "hit",
          "aria-selected": at === this.#chosen,
        },
        line.content,
      ),
    );
    const list = {
      id: "search-hits",
      role: "listbox",
      "aria-label": "Results",
      hidden: !lines.length,
    };
    const panel = this.child(".panel");
    panel.toggleAttribute("hidden", !isOpen);
    render([h("div", /** @type {any} */ (list), options), !lines.length && this.#hint()], panel);
    // Setting an attribute restyles the field, even if its value is the same.
    const active = lines.length ? `search-hit-${this.#chosen}` : null;
    if (this.#input.getAttribute("aria-activedescendant") === active) return;
    this.#input.setAttribute("aria-expanded", String(Boolean(active)));
    if (active) this.#input.setAttribute("aria-activedescendant", active);
    else this.#input.removeAttribute("aria-activedescendant");
  }

  #hint() {
    const retry = h(
      "button",
      { type: "button", class: "button", onClick: () => this.#search() },
      "Try again",
    );
    let hint = ["Type a name, a word from a rule, or a name with numbers for an answer."];
    if (this.#input.value.trim()) hint = [this.#loaded ? "Nothing matches." : "Loading the index…"];
    const content = this.#hasFailed ? ["Search could not be downloaded. ", retry] : hint;
    return h("p", { class: "hint", role: "status" }, content);
  }
}
