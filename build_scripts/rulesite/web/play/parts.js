// Draws the parts that a sheet's or a fight's view is made of. It knows no rule.

import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Steps } from "../calculator/views.js";
import { _ } from "../page/language.js";
import { siteUrl } from "../page/site.js";
import { SelectField, TypedField } from "./fields.js";
import { listed } from "./shelf.js";

/**
 * `error` is about `lastAction`. `awaited` gives what was entered and has yet to reach gamerules.
 * @typedef {{game: string, act: (action: PlayAction, isTyping?: boolean) => void, error: string,
 *   lastAction: PlayAction, awaited: (action: PlayAction) => string | undefined}} Host
 * @typedef {GroupPart["parts"][number]} ViewPart
 */

// These move a fight on, so the second half of a double tap would land on the next turn.
const ONCE = ["apply", "pass", "harm", "rest"];

/** @param {string} label @param {(event: MouseEvent) => void} onClick @param {object} [more] */
export const button = (label, onClick, more) =>
  h("button", { type: "button", class: "button", onClick, ...more }, label);

/** @param {ViewPart[]} parts @param {Host} host @returns {import("preact").ComponentChild[]} */
export const drawParts = (parts, host) =>
  parts.map((part) => h(KINDS[part.part], { key: keyOf(part), part, host }));

/** A control that stays in the view stays the same element. @param {ViewPart} part */
function keyOf(part) {
  if (part.part === "group") return part.key;
  if (!("action" in part)) return undefined;
  const { who, job, path } = part.action;
  return JSON.stringify([part.action.do, who, job, path, part.part === "button" && part.label]);
}

/** @param {{part: GroupPart, host: Host}} props */
function Group({ part, host }) {
  const { style, title } = part;
  const content = part.parts.map((each) => {
    const [drawn] = drawParts([each], host);
    const isSwitch = style === "fields" && each.part === "button";
    return isSwitch ? h("div", { class: "chips", key: keyOf(each) }, drawn) : drawn;
  });
  if (style === "card") return h("div", { class: "card" }, title && h("h2", null, title), content);
  const name = title && { role: "group", "aria-label": title };
  const classes = { buttons: "chips", boxes: "chips boxes" }[String(style)] ?? style;
  const heading = title && h(style === "rolls" ? "h2" : "span", null, title);
  return h("div", { class: classes, ...name }, heading, content);
}

/** Its content is drawn once it is first opened. @param {{part: GroupPart, host: Host}} props */
function Fold({ part, host }) {
  const [wasOpened, setOpened] = useState(Boolean(part.open));
  const title = h("span", { class: "title" }, part.title, part.note && h("small", null, part.note));
  const summary = h("summary", { onClick: () => setOpened(true) }, title);
  const attributes = { class: "fold", open: part.open, onToggle: () => setOpened(true) };
  return h("details", attributes, summary, wasOpened && drawParts(part.parts, host));
}

/** One line of buttons that scrolls sideways. @param {{part: GroupPart, host: Host}} props */
function Choice({ part, host }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const buttons = part.parts.filter((each) => each.part === "button");
  const chosen = buttons.find((each) => each.on)?.label;
  useLayoutEffect(() => {
    const chip = row.current?.querySelector("[aria-pressed=true]");
    if (!row.current || !chip || row.current.contains(document.activeElement)) return;
    // A choice made by default must not lie beyond the row's end.
    const [outer, inner] = [row.current, chip].map((each) => each.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right)
      row.current.scrollLeft += inner.left - outer.left - 24;
  }, [chosen]);
  // A select lies unseen over its button, so that a tap opens the phone's own list.
  const others = part.parts
    .filter((each) => each.part === "select")
    .map((each) => h("div", { class: "button more" }, _("Other"), drawParts([each], host)));
  const group = { class: "chips", role: "group", "aria-label": part.title, ref: row };
  const title = h("span", { "aria-hidden": true }, part.title);
  return h("div", { class: "choice" }, title, h("div", group, drawParts(buttons, host)), others);
}

/** @param {{part: ButtonPart, host: Host}} props */
function Button({ part, host }) {
  const { action, label, note, meters } = part;
  const onClick = (/** @type {MouseEvent} */ { detail }) => {
    const isRepeat = [action, host.lastAction].every((each) => ONCE.includes(each.do ?? ""));
    if (detail < 2 || !isRepeat) host.act(action);
  };
  const attributes = {
    type: "button",
    class: part.on === undefined ? `${meters ? "line" : "button"} ${part.tone ?? ""}` : undefined,
    "aria-pressed": part.on,
    "aria-current": part.tone === "current" || undefined,
    "aria-keyshortcuts": part.key,
    "aria-label": part.aside && label,
    "aria-description": part.aside,
    disabled: part.disabled,
    onClick,
  };
  if (note === undefined)
    return h("button", attributes, label, part.aside && h("small", null, part.aside));
  const title = h("span", { class: "title" }, label, " ", h("small", null, note));
  return h("button", attributes, title, drawParts(meters ?? [], host));
}

/** @param {{part: MeterPart}} props */
const Meter = ({ part }) =>
  h(
    "span",
    { class: part.is_bad ? "meter bad" : "meter" },
    h("span", null, h("span", null, part.label), " ", h("b", null, part.text)),
    h("i", null, h("i", { style: { width: `${part.share * 100}%` } })),
  );

/** @param {{part: Omit<FactsPart, "part">, host?: Host}} props */
export function Facts({ part, host }) {
  const entries = new Map(Object.entries(part.entries ?? {}));
  const facts = part.facts.map(([label, value]) => {
    const attributes = { class: label.length + value.length > 20 ? "wide" : undefined };
    const links = entries
      .get(value)
      ?.map(([name, ref], at) => [
        at > 0 && ", ",
        h("a", { class: "ref", href: siteUrl(`${host?.game}/tables/${ref}/`) }, name),
      ]);
    return h("div", attributes, h("dt", null, label), h("dd", null, links ?? value));
  });
  return h("div", { class: "facts" }, h("h2", null, part.title), h("dl", null, facts));
}

export const kindTitles = () => ({
  character: _("Characters"),
  foe: _("Saved foes"),
  encounter: _("Encounters"),
});

/** Whoever is taken keeps their place, so that the next tap finds what it aimed at. @param {{part: SavedPart, host: Host}} props */
function Saved({ part, host }) {
  const all = listed(host.game).filter((each) => each.title && part.kinds.includes(each.kind));
  return Object.entries(kindTitles()).map(([kind, heading]) => {
    const buttons = all
      .filter((each) => each.kind === kind)
      .map(({ key, title = "" }) => {
        const more = { key, "aria-label": _("Add {title}", { title }) };
        const add = () => host.act({ ...part.action, saved: key });
        return button(title, add, { ...more, disabled: part.taken.includes(key) });
      });
    const group = { class: "chips saved", role: "group", "aria-label": heading };
    return buttons.length > 0 && [h("h3", null, heading), h("div", group, buttons)];
  });
}

/** @type {Record<string, import("preact").FunctionComponent<{part: any, host: Host}>>} */
const KINDS = {
  group: (props) => h({ fold: Fold, choice: Choice }[String(props.part.style)] ?? Group, props),
  field: TypedField,
  select: SelectField,
  button: Button,
  meter: Meter,
  facts: Facts,
  saved: Saved,
  text: ({ part }) => h("p", { class: `text ${part.tone}` }, part.text),
  steps: ({ part, host }) => h(Steps, { game: host.game, steps: part.steps }),
};
