// What search shows for a formula of dice: its odds, and a way to roll it.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OddsChart } from "../calculator/views.js";
import { _ } from "../page/language.js";
import { site } from "../page/site.js";
import { events } from "../page/widget.js";
import { callPython, python, retry, shipsPython } from "../python/client.js";
import { ledBy } from "../search/figures.js";
import { carried } from "./carried.js";
import { drawFrom, newSeed } from "./draw.js";
import { plainKit, refusalOf } from "./typed.js";
import { RollView } from "./views.js";

// A half-typed formula is not worth starting Python for.
const SETTLE_MS = 150;

/** A lone formula is the same in every game, so any that Python has will do. @param {object} request */
function askPython(request) {
  const game = Object.keys(site.games).find((id) => `game:${id}` in site.parts);
  return callPython(game ?? "", request);
}

/** @typedef {{kit?: Kit, odds?: Answer, refusal?: string, failure?: string}} Known */

/** All that can be said of it without Python. @param {string} formula @returns {Promise<Known>} */
async function atOnce(formula) {
  /** @type {DiceBox} */
  const box = await carried(site.dice);
  const kit = plainKit(formula, box);
  const [only, ...others] = kit?.sum?.dice ?? [];
  const isLone = only?.times === 1 && !others.length && !kit?.sum?.plus;
  const beyond = !kit && !shipsPython ? _("This site rolls only plain dice, such as 2d6 + 3.") : "";
  return {
    kit,
    odds: isLone ? box.odds[only.label] : undefined,
    refusal: refusalOf(formula, box) || beyond,
  };
}

/** @param {string} formula @returns {Known} */
function useKnown(formula) {
  const [known, setKnown] = useState(/** @type {Known} */ ({}));
  useEffect(() => {
    const life = new AbortController();
    const learn = async () => {
      const first = await atOnce(formula);
      if (life.signal.aborted) return;
      setKnown(first);
      if (first.odds || first.refusal || !shipsPython) return;
      if (!python.isRunning) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if (life.signal.aborted) return;
      const odds = await askPython({ do: "odds", formula });
      setKnown({ ...first, odds, failure: odds.errors?.[""] });
    };
    const attempt = () =>
      learn().catch(({ message }) => {
        setKnown((now) => ({ ...now, failure: message }));
        events.addEventListener("python", attempt, { once: true, signal: life.signal });
      });
    attempt();
    return () => life.abort();
  }, [formula]);
  return known;
}

/**
 * The content of a hit. Give it the formula as its key.
 * @param {{formula: string, measure?: keyof Measures}} props That measure comes first.
 */
export function DiceHit({ formula, measure }) {
  const { kit, odds, refusal, failure } = useKnown(formula);
  const [last, setLast] = useState(
    /** @type {{rolled?: Rolled, note?: string, key?: number}} */ ({}),
  );
  const roll = async () => {
    const key = newSeed();
    try {
      const plain = kit ?? (await atOnce(formula)).kit;
      if (plain) return setLast({ rolled: drawFrom(plain), key });
      if (python.failure) retry();
      if (!python.isRunning) setLast({ note: _("This rolls as soon as its dice are worked out.") });
      const reply = await askPython({ do: "roll", formula, seed: key });
      setLast(reply.errors ? { note: reply.errors[""] } : { rolled: reply, key });
    } catch (error) {
      setLast({ note: /** @type {Error} */ (error).message });
    }
  };
  const usual = odds?.shown ?? [];
  const measures = odds?.charts?.[0]?.measures;
  const asksEnd = measures && measure && measure !== "mean";
  const shown = asksEnd ? ledBy(usual.toReversed(), measure, measures) : usual;
  const figures = shown.map(({ name, label, text }) =>
    h("span", null, h("small", null, label, " "), h("output", { name, role: "none" }, text), " "),
  );
  const isAwaited = shipsPython && !odds && _("Working out the odds…");
  const note = refusal || last.note || failure || isAwaited;
  return h(
    "div",
    { class: "typed-dice" },
    h("div", { class: "about" }, h("b", null, formula, " "), figures),
    // An option may hold nothing that takes the focus. Enter on the option rolls.
    !refusal && h("span", { class: "button roll", role: "button", onClick: roll }, _("Roll")),
    h(
      "div",
      { class: "outcome", "aria-live": "polite" },
      last.rolled && h(RollView, { key: last.key, rolled: last.rolled }),
      note && h("p", null, note),
    ),
    odds?.charts?.map((chart) => h(OddsChart, chart)),
  );
}
