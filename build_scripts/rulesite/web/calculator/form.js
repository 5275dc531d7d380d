// Reads and writes the form that the build drew from a calculator's declaration.

import { modeOf } from "./stored.js";

export class CalculatorForm {
  /** @type {string | null} */
  mode = null;

  /** @param {import("../page/widget.js").Widget} widget @param {CalculatorSpec} spec */
  constructor(widget, spec) {
    this.widget = widget;
    this.spec = spec;
    this.fields = new Map(widget.all("[data-field]").map((field) => [field.dataset.field, field]));
    // Text from a link that a checkbox cannot hold is kept until the box is touched.
    widget.listen(widget, "input", ({ target }) => target.removeAttribute("data-text"));
  }

  /** @param {string} name @returns {any} */
  control(name) {
    return this.fields.get(name).querySelector("input, select");
  }

  /** Whatever a link says goes to Python as it is, to be read or refused. @param {Inputs} inputs */
  fill(inputs) {
    this.mode = modeOf(this.spec, inputs);
    for (const { name, type, options, default: usual } of this.spec.inputs) {
      const control = this.control(name);
      const text = inputs[name] ?? usual;
      if (type === "yes-no") {
        control.checked = /^(yes|y|true|on|1)$/i.test(text.trim());
        if (text !== "yes" && text !== "no") control.dataset.text = text;
      } else {
        control.value = text;
        if (options && control.selectedIndex < 0) control.add(new Option(text, text, true, true));
      }
      if (text !== usual) control.closest("details")?.setAttribute("open", "");
    }
    this.showWhatApplies();
  }

  showWhatApplies() {
    for (const { name, mode, onlyFor } of this.spec.inputs) {
      let applies = !mode || mode === this.mode;
      if (onlyFor) {
        const chosen = this.control(onlyFor.input).value;
        const offered = this.spec.inputs.find((input) => input.name === onlyFor.input)?.options;
        const isOwnSpelling = chosen && !offered?.some(([id]) => id === chosen);
        applies &&= onlyFor.ids.includes(chosen) || (isOwnSpelling && this.#isChanged(name));
      }
      this.fields.get(name).hidden = !applies;
    }
    for (const button of this.widget.all("[data-mode]")) {
      button.setAttribute("aria-pressed", String(button.dataset.mode === this.mode));
    }
  }

  /** @param {string} name */
  #isChanged(name) {
    return this.#text(name) !== this.spec.inputs.find((input) => input.name === name)?.default;
  }

  /** @param {string} name @returns {string} */
  #text(name) {
    const control = this.control(name);
    if (control.type !== "checkbox") return control.value;
    return control.dataset.text ?? (control.checked ? "yes" : "no");
  }

  /** @returns {Inputs} */
  inputs() {
    const shown = this.spec.inputs.filter(({ name }) => !this.fields.get(name).hidden);
    return Object.fromEntries(shown.map(({ name }) => [name, this.#text(name)]));
  }

  /** @param {Record<string, string>} errors */
  showErrors(errors) {
    for (const [name, field] of this.fields) {
      const message = field.querySelector(".message");
      if (message.textContent === (errors[name] ?? "")) continue;
      message.textContent = errors[name] ?? "";
      this.control(name).setAttribute("aria-invalid", String(name in errors));
      if (name in errors) field.closest("details")?.setAttribute("open", "");
    }
  }

  /** @param {Record<string, Rollable>} rolls */
  offerRolls(rolls) {
    for (const button of this.widget.all("[data-roll]")) {
      const rollable = rolls[button.dataset.roll];
      button.disabled = !rollable;
      button.textContent = rollable ? `Roll ${rollable.dice}` : "Roll";
    }
  }
}
