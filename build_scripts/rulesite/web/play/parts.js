// Draws the general parts that a sheet's or a fight's view is made of. It knows no rule.

import { h } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { OddsChart, Steps } from "../calculator/views.js";
import { enter, roll } from "../page/stepper.js";

/** `error` is the reply's message about `lastAction`. */
/** @typedef {{game: string, act: (action: Action, value?: string) => void, lastAction: string, error?: string}} Host */
/** @typedef {{part: ViewPart, host: Host}} Props */

/** @param {string} label @param {(event: MouseEvent) => void} onClick @param {object} [more] */
export const button = (label, onClick, more) =>
  h("button", { type: "button", class: "button", onClick, ...more }, label);

/** @param {ViewPart[]} parts @param {Host} host @returns {import("preact").ComponentChild[]} */
export const drawParts = (parts, host) =>
  parts.map((part) => {
    const key = part.key ?? (part.action && JSON.stringify(part.action));
    return h(KINDS[part.part], { key, part, host });
  });

/** @param {Props} props */
function Group({ part, host }) {
  const content = drawParts(part.parts, host);
  const classes = `${part.style} ${part.tone ?? ""}`;
  if (part.style !== "fold") {
    return h("div", { class: classes }, part.title && h("h2", null, part.title), content);
  }
  const summary = [
    h("span", { class: "title" }, part.title, part.note && h("small", null, part.note)),
    drawParts(part.summary ?? [], host),
  ];
  return h("details", { class: classes, open: part.open }, h("summary", null, summary), content);
}

/** @param {Props} props */
function Field({ part, host }) {
  const id = useId();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const drawn = useRef(part.value);
  const isLast = host.lastAction === JSON.stringify(part.action);
  const error = part.error ?? (isLast ? host.error : undefined);
  useLayoutEffect(() => {
    // What is being typed, or was just refused, stays as the player left it.
    const isTyping =
      document.activeElement === input.current && (isLast || drawn.current === part.value);
    if (input.current && !isTyping && !(isLast && host.error)) input.current.value = part.value;
    drawn.current = part.value;
  });
  const isNumber = part.kind === "number";
  const control = h(part.kind === "long" ? "textarea" : "input", {
    id,
    ref: input,
    autocomplete: "off",
    maxLength: part.length,
    inputMode: !isNumber ? undefined : part.by % 1 ? "decimal" : "numeric",
    "aria-invalid": Boolean(error),
    "aria-describedby": `${id}-message`,
    "data-by": part.by,
    "data-min": part.min,
    "data-max": part.max,
    [part.action.live ? "onInput" : "onChange"]: () => host.act(part.action, input.current?.value),
  });
  const side = (
    /** @type {string} */ sign,
    /** @type {string} */ verb,
    /** @type {object} */ data,
  ) =>
    h(
      "button",
      { type: "button", tabIndex: -1, "aria-label": `${verb} ${part.label}`, ...data },
      sign,
    );
  const isSigned = part.min < 0;
  /** @type {import("preact").ComponentChild} */
  let body = control;
  if (isNumber) {
    body = h(
      "div",
      { class: "stepper" },
      !part.roll && side("−", "Lower", { "data-step": -1 }),
      control,
      !part.roll && side("+", "Raise", { "data-step": 1 }),
      isSigned && side("±", "Change the sign of", { "data-sign": "" }),
    );
  }
  if (part.roll) {
    const rollIt = () => input.current && enter(input.current, roll(part.roll));
    const label = `Roll ${part.roll.dice} for ${part.label}`;
    body = h("div", { class: "with-roll" }, body, button("Roll", rollIt, { "aria-label": label }));
  }
  return h(
    "div",
    { class: part.wide || isSigned ? "field wide" : "field" },
    h("label", { for: id }, part.label),
    body,
    h("p", { class: "message", id: `${id}-message` }, error),
  );
}

/** @param {ViewPart} part @param {Host} host @param {object} attributes */
function selectOf(part, host, attributes) {
  const options = part.options.map((/** @type {string[]} */ [value, label]) =>
    h("option", { value }, label),
  );
  const onChange = (/** @type {any} */ event) => host.act(part.action, event.target.value);
  return h("select", { value: part.value, onChange, ...attributes }, options);
}

/** @param {Props} props */
function Select({ part, host }) {
  const id = useId();
  return h(
    "div",
    { class: part.wide ? "field wide" : "field" },
    h("label", { for: id }, part.label),
    selectOf(part, host, { id }),
  );
}

/** @param {Props} props */
function Chips({ part, host }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const chosen = part.chips.find((/** @type {ViewPart} */ chip) => chip.on)?.label;
  useLayoutEffect(() => {
    const chip = row.current?.querySelector("[aria-pressed=true]");
    if (!row.current || !chip) return;
    // A choice made by default must not lie beyond the row's end.
    const [outer, inner] = [row.current, chip].map((each) => each.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right)
      row.current.scrollLeft += inner.left - outer.left - 24;
  }, [chosen]);
  /** The second half of a double tap would land on the next fighter's turn. */
  const press = (/** @type {Action} */ action) => (/** @type {MouseEvent} */ event) => {
    const isRepeat = action.do === "once" && JSON.parse(host.lastAction || "{}").do === "once";
    if (!isRepeat || event.detail < 2) host.act(action);
  };
  const chips = part.chips.map((/** @type {ViewPart} */ chip) =>
    button(chip.label, press(chip.action), {
      class: chip.on === undefined ? `button ${chip.tone ?? ""}` : undefined,
      "aria-pressed": chip.on,
      disabled: chip.disabled,
    }),
  );
  const group = {
    class: `chips ${part.tone ?? ""}`,
    role: part.label && "group",
    "aria-label": part.label,
  };
  if (part.tone !== "scrolling") return h("div", group, chips);
  // The select lies unseen over its button, so that a tap opens the phone's own list.
  const more =
    part.more &&
    h(
      "label",
      { class: "button more" },
      "Other",
      selectOf(part.more, host, { "aria-label": part.more.label }),
    );
  return h(
    "div",
    { class: "choice" },
    h("span", { "aria-hidden": true }, part.label),
    h("div", { ...group, ref: row }, chips),
    more,
  );
}

/** @param {Props} props */
function Meter({ part }) {
  const share = part.max > 0 ? Math.max(0, Math.min(1, part.value / part.max)) : 0;
  return h(
    "span",
    { class: `meter ${part.tone ?? ""}` },
    h("span", null, part.label, " ", h("b", null, part.text)),
    h("i", null, h("i", { style: { width: `${share * 100}%` } })),
  );
}

/** @param {Props} props */
function Facts({ part }) {
  const facts = part.facts.map((/** @type {string[]} */ [label, value]) =>
    h(
      "div",
      { class: label.length + value.length > 22 ? "wide" : undefined },
      h("dt", null, label),
      h("dd", null, value),
    ),
  );
  return h("section", { class: "facts" }, h("h3", null, part.title), h("dl", null, facts));
}

/** @type {Record<string, import("preact").FunctionComponent<Props>>} */
const KINDS = {
  group: Group,
  field: Field,
  select: Select,
  chips: Chips,
  meter: Meter,
  facts: Facts,
  text: ({ part }) => h("p", { class: `text ${part.tone ?? ""}` }, part.text),
  steps: ({ part, host }) => h(Steps, { game: host.game, steps: part.steps }),
  chart: ({ part }) => h(OddsChart, { title: part.title, bars: part.bars }),
};
