// A calculator: keeps its form, its URL and its answer in step.

import { h, render } from "preact";
import { warmPython } from "../offline/page.js";
import { replaceUrl } from "../page/navigation.js";
import { enter, roll } from "../page/stepper.js";
import { events, Widget } from "../page/widget.js";
import { python } from "../python/client.js";
import { PythonStatus } from "../python/status.js";
import { myInputs } from "../tables/my-numbers.js";
import { ask, queryFor } from "./ask.js";
import { CalculatorForm } from "./form.js";
import { OddsChart, Results, Steps } from "./views.js";

// A running Python replies well within this, so the answer need not blink at each key.
const GRACE_MS = 60;
const TRACKING = /^(utm_|fbclid$|gclid$|ref$)/;

export class CalculatorElement extends Widget {
  #spec = /** @type {CalculatorSpec} */ ({});
  #form = /** @type {CalculatorForm} */ ({});
  /** @type {Answer | null} */
  #answer = null;
  /** @type {Record<string, Rollable>} */
  #rolls = {};
  #failure = "";
  #linkTrouble = "";
  #latest = 0;

  start() {
    this.#spec = JSON.parse(this.child("script").text);
    this.#form = new CalculatorForm(this, this.#spec);
    const ownsUrl = document.querySelector("rs-calculator") === this;
    const linked = ownsUrl ? this.#inputsInUrl() : {};
    this.#form.fill({ ...myInputs(this.#spec, linked), ...linked });
    this.classList.add("ready");

    const changed = () => {
      this.#linkTrouble = "";
      this.#form.showWhatApplies();
      this.#update();
      if (ownsUrl) replaceUrl(location.pathname + queryFor(this.#spec, this.#form.inputs()));
    };
    this.listen(this, "input", changed);
    this.listen(this, "submit", (event) => event.preventDefault());
    this.listen(this, "click", ({ target }) => {
      const { mode, roll: name } = target.closest("button")?.dataset ?? {};
      if (name) enter(this.#form.control(name), roll(this.#rolls[name]));
      if (!mode) return;
      this.#form.mode = mode;
      changed();
    });
    this.listen(events, "python", () => {
      if (this.#failure && !python.failure) this.#update();
      else if (!this.#answer) this.#draw();
    });

    // The link is made to say all that the answer rests on, so that a copy gives the same.
    if (ownsUrl && !this.#linkTrouble && this.#spec.inputs.some((input) => input.mine)) {
      replaceUrl(location.pathname + queryFor(this.#spec, this.#form.inputs()) + location.hash);
    }
    this.#update().then(() => warmPython(this.#spec.game));
    warmPython(this.#spec.game, { onlyIfSaved: true });
  }

  #inputsInUrl() {
    /** @type {Inputs} */
    const inputs = {};
    const modes = new Set();
    for (const [name, text] of new URLSearchParams(location.search)) {
      const input = this.#spec.inputs.find((each) => each.name === name);
      if (input?.mode) modes.add(input.mode);
      if (!input && !TRACKING.test(name))
        this.#linkTrouble = `has an unknown input, “${name.slice(0, 30)}”`;
      else if (input && (inputs[name] ?? text) !== text)
        this.#linkTrouble = `gives ${input.label} twice`;
      else if (modes.size > 1)
        this.#linkTrouble = `asks both ${[...modes].join(" and ").toLowerCase()}`;
      else if (input) inputs[name] = text;
    }
    return inputs;
  }

  async #update() {
    const asked = ++this.#latest;
    const clear = () => {
      if (asked !== this.#latest) return;
      this.#answer = null;
      this.#draw();
    };
    this.#failure = "";
    const timer = python.isRunning ? setTimeout(clear, GRACE_MS) : clear();
    try {
      const answer = await ask(this.#spec, this.#form.inputs());
      if (asked === this.#latest) this.#answer = answer;
    } catch (error) {
      if (asked === this.#latest) this.#failure = /** @type {Error} */ (error).message;
      clear();
    }
    clearTimeout(timer ?? undefined);
    if (asked === this.#latest) this.#draw();
  }

  #draw() {
    const { errors, shown = [], steps = [], charts = [], rolls } = this.#answer ?? {};
    this.#rolls = rolls ?? this.#rolls;
    this.#form.showErrors(errors ?? {});
    this.#form.offerRolls(this.#rolls);
    /** @type {import("preact").ComponentChild} */
    let top = h(Results, { shown });
    if (!this.#answer)
      top = h(PythonStatus, { failure: this.#failure, onRetry: () => this.#update() });
    if (errors) {
      top = h(
        "div",
        { class: "status failed" },
        h("p", { role: "alert" }, Object.values(errors)[0]),
      );
    }
    const trouble = this.#linkTrouble && `This link ${this.#linkTrouble}. That part is left out.`;
    render(top, this.child(".answer"));
    this.child(".link-trouble").textContent = trouble;
    render(
      [
        charts.map((chart) => h(OddsChart, chart)),
        steps.length > 0 && h(Steps, { game: this.#spec.game, steps }),
      ],
      this.child(".working"),
    );
  }
}
