// The fields and lists of a sheet or a fight.

import { h } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Pools } from "../dice/views.js";
import { Field, RollButton, Select, Stepper, tied } from "../page/fields.js";
import { _, forReader, fromReader } from "../page/language.js";
import { samePlace } from "./document.js";

/** @typedef {import("./parts.js").Host} Host */

const HALF_A_LINE = 22;
const MOST_IN_HALF_A_LINE = 99_999;

/** @param {{part: FieldPart, host: Host}} props */
export function TypedField({ part, host }) {
  const id = useId();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isNumber = part.kind === "number";
  const value = host.awaited(part.action) ?? part.value;
  const drawn = useRef(value);
  const sent = useRef(value);
  const isLast = samePlace(host.lastAction, part.action);
  const error = part.error || (isLast ? host.error : "");
  useLayoutEffect(() => {
    // What is being typed, or was just refused, stays as the player left it.
    const hasFocus = document.activeElement === input.current;
    const isTyping = hasFocus && ((isLast && part.live) || drawn.current === value);
    if (input.current && !isTyping && !(isLast && host.error)) {
      sent.current = value;
      input.current.value = isNumber ? forReader(value) : value;
    }
    drawn.current = value;
  });
  const send = () => {
    const text = input.current?.value ?? "";
    const typed = isNumber ? fromReader(text) : text;
    // A lone sign is the start of a number.
    if (typed === sent.current || (typed === "-" && !part.live)) return;
    sent.current = typed;
    host.act({ ...part.action, value: typed }, part.live);
  };
  const { label, help, min = 0, max, by, roll, pools = [] } = part;
  const events = { onChange: send, onBlur: send, onInput: part.live ? send : undefined };
  const signed = min < 0;
  /** @type {import("preact").ComponentChild} */
  let control;
  if (isNumber) {
    control = h(Stepper, { id, label, error, by, min, max, signed, inputRef: input, ...events });
  } else {
    const attributes = { ...tied(id, error), ref: input, maxLength: part.length, ...events };
    control = h(part.kind === "notes" ? "textarea" : "input", attributes);
  }
  if (roll) {
    const attributes = {
      "aria-label": _("Roll {label}", { label }),
      onClick: () => host.act(roll),
    };
    control = h(RollButton, { text: _("Roll"), ...attributes }, control);
  }
  const isLong = (max ?? 0) > MOST_IN_HALF_A_LINE;
  // On two lines, a label would put its dice out of line with their neighbour's.
  const wide = !isNumber || signed || isLong || Boolean(roll && label.length > HALF_A_LINE);
  const dice = pools.length > 0 && h("div", { class: "pools" }, h(Pools, { pools }));
  return h(Field, { id, label, help, error, wide }, control, dice);
}

/** @param {{part: SelectPart, host: Host}} props */
export function SelectField({ part, host }) {
  const id = useId();
  const { label, help, error, options } = part;
  const onChange = (/** @type {any} */ { target }) =>
    host.act({ ...part.action, value: target.value });
  const value = host.awaited(part.action) ?? part.value;
  const select = h(Select, { id, error, options, value, onChange });
  return h(Field, { id, label, help, error, wide: true }, select);
}
