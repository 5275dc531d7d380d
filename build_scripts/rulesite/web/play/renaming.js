// Saved things, alone or as `everything()` packs them, made over to another game's name.

const KINDS = ["character", "encounter", "fight"];

/** Only headers, keys and pins change, and never what a player has entered. @param {any} content @param {string} from @param {string} to */
export function renamed(content, from, to) {
  /** @param {unknown} key */
  const keyOf = (key) => {
    const [kind, game, ...id] = String(key).split(":");
    return game === from ? [kind, to, ...id].join(":") : key;
  };
  /** A fight holds characters, and so do its older states and its steps to undo. @param {any} value @returns {any} */
  const inner = (value) => {
    if (Array.isArray(value)) return value.map(inner);
    if (!value || typeof value !== "object") return value;
    const copy = Object.fromEntries(Object.entries(value).map(([k, each]) => [k, inner(each)]));
    return KINDS.includes(value.rulesite) && value.game === from ? { ...copy, game: to } : copy;
  };
  const copy = inner(content);
  if (copy.rulesite !== "everything") return copy;
  /** @param {object | undefined} things */
  const byKey = (things) =>
    Object.fromEntries(Object.entries(things ?? {}).map(([key, each]) => [keyOf(key), each]));
  const steps = Object.values(copy.pasts ?? {}).flatMap((past) => listOf(past?.steps));
  for (const change of steps.flatMap((step) => [...listOf(step?.undo), ...listOf(step?.wrote)])) {
    const path = listOf(change?.[0]);
    path[0] = keyOf(path[0]);
  }
  const pins = listOf(copy.pins).filter((pin) => `${pin}`.startsWith(`${from}/`));
  return {
    ...copy,
    stored: byKey(copy.stored),
    pasts: byKey(copy.pasts),
    mine: listOf(copy.mine).map(keyOf),
    pins: pins.map((pin) => to + pin.slice(from.length)),
  };
}

/** A file may be damaged anywhere. @param {unknown} value @returns {any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);
