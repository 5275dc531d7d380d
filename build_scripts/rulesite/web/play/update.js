// Asks which of the things here a file or a link may replace.

import { h } from "preact";
import { useState } from "preact/hooks";
import { _, moment } from "../page/language.js";
import { read } from "../page/storage.js";
import { button, Facts } from "./parts.js";
import { changedAt, isRunning, stateAt } from "./shelf.js";

/** @typedef {import("./arrivals.js").Arrived} Arrived */

/** Not if either time is unknown. @param {Arrived} arrival */
const isOlder = ({ key, at }) => at !== undefined && at < (changedAt(read(key)) ?? 0);

/** @param {Arrived} arrival */
const endsFight = ({ key, kept }) => isRunning(stateAt(key)) && !isRunning(kept.state);

/** @param {Arrived} arrival */
const isLoss = (arrival) => isOlder(arrival) || endsFight(arrival);

/** @param {Arrived} arrival */
function dated(arrival) {
  if (endsFight(arrival)) return _("It would end the fight that is running here.");
  const ours = changedAt(read(arrival.key));
  if (ours === undefined) return "";
  const changed = { when: moment(ours) };
  if (arrival.at === undefined) return _("Yours was changed on {when}.", changed);
  return isOlder(arrival)
    ? _("Older than yours, of {when}.", changed)
    : _("Newer than yours, of {when}.", changed);
}

/** @param {{offer: import("./arrivals.js").Offer, onDone: () => void, onStale: () => void}} props */
export function Update({ offer: { arrivals, accept, isStale }, onDone, onStale }) {
  const hasChoice = arrivals.length > 1;
  const [chosen, choose] = useState(arrivals.filter((each) => !(hasChoice && isLoss(each))));
  /** @param {Arrived} arrival */
  const copy = (arrival) => {
    const { title } = arrival.kept;
    const isChosen = chosen.includes(arrival);
    const toggle = () => choose(arrivals.filter((it) => chosen.includes(it) !== (it === arrival)));
    const looks = { class: undefined, "aria-pressed": isChosen };
    return h(
      "div",
      { role: "group", "aria-label": title },
      h(Facts, { part: { title, facts: arrival.changes } }),
      h("p", { class: `text ${isLoss(arrival) ? "bad" : "quiet"}` }, dated(arrival)),
      hasChoice && h("div", { class: "chips" }, button(_("Take this one"), toggle, looks)),
    );
  };
  const update = () => {
    // Another tab has changed what was compared, so the differences are listed anew.
    if (chosen.some(isStale)) return onStale();
    onDone();
    accept(chosen);
  };
  return h(
    "div",
    { class: "card update", role: "alert" },
    h("p", { class: "text" }, _("This would update what you have here.")),
    arrivals.map(copy),
    h(
      "div",
      { class: "chips" },
      button(_("Update"), update, { class: "button primary", disabled: !chosen.length }),
      button(_("Leave it as it is"), onDone),
    ),
  );
}
