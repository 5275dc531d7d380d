// Everything as one file, and taking in what a file or a link brings.

import { _, ngettext } from "../page/language.js";
import { go } from "../page/navigation.js";
import { confirmBriefly, notify } from "../page/notice.js";
import { site } from "../page/site.js";
import { read } from "../page/storage.js";
import { callPlay } from "../python/client.js";
import { pins, setPins } from "../tables/pins.js";
import { asideAt, followFight, isInFight, keysAside } from "./deleted.js";
import { catchUp, exclusively } from "./document.js";
import * as shelf from "./shelf.js";

const FORMAT = 1;

/**
 * @typedef {Arrival & {game: string, past?: Past, at?: number}} Arrived
 * @typedef {{arrivals: Arrived[], content: unknown, isStale: (arrival: Arrived) => boolean, accept: (chosen: Arrived[]) => void}} Offer What would take another's place.
 */

export function everything(games = shelf.games()) {
  const keys = games.flatMap(shelf.keysOf);
  const stored = Object.fromEntries(keys.map((key) => [key, read(key)]));
  const pasts = Object.fromEntries(keys.map((key) => [key, shelf.pastOf(key)]));
  const mine = keys.filter((key) => key === shelf.activeKey(shelf.gameOf(key)));
  return { rulesite: "everything", format: FORMAT, stored, pasts, mine, pins: pins() };
}

/** Keeps what is new. Anything that differs from what is here waits for the reader's word. @param {string} game @param {any} content @returns {Promise<Offer | undefined>} */
export async function receive(game, content) {
  const isEverything = content.rulesite === "everything";
  const { arrivals, errors } = await (isEverything ? unpack(content) : askOne(game, content));
  const fresh = arrivals.filter((each) => each.is_new);
  const changed = arrivals.filter((each) => each.changes.length);
  const isStored = store(fresh);
  if (isEverything && Array.isArray(content.pins))
    setPins([...new Set([...pins(), ...content.pins])]);
  for (const { game, key, kept } of Array.isArray(content.mine) ? fresh : [])
    if (content.mine.includes(key)) shelf.activateIfFirst(game, key, kept);
  if (errors.length) {
    const whole = _("{why} Nothing was changed.", { why: errors[0] });
    const part = _("Some of it could not be opened, and the rest is here. {why}", {
      why: errors[0],
    });
    notify(arrivals.length ? part : whole);
  } else if (isStored && (fresh.length || !changed.length))
    confirmBriefly(announcement(arrivals.filter(isSeen), fresh.filter(isSeen)));
  if (!changed.length) return void (isEverything || show(arrivals[0]));
  /** @param {Arrived[]} chosen */
  const accept = (chosen) => {
    update(chosen);
    if (!isEverything) show(chosen[0]);
  };
  const compared = new Map(changed.map((each) => [each, workOn([each])]));
  const isStale = (/** @type {Arrived} */ each) => workOn([each]) !== compared.get(each);
  return { arrivals: changed, content, isStale, accept };
}

/** @param {Arrived[]} arrivals */
function update(arrivals) {
  const before = arrivals.map((each) => {
    const kept = read(each.key);
    return { ...each, kept, at: shelf.changedAt(kept), past: shelf.pastOf(each.key) };
  });
  const [isUpdated, left] = [store(arrivals), workOn(arrivals)];
  const run = () =>
    workOn(arrivals) === left
      ? store(before)
      : notify(_("That has changed again since, so it cannot be undone here."));
  const titles = arrivals.map(({ kept }) => kept.title).join(", ");
  if (isUpdated) notify(_("Updated: {titles}.", { titles }), { label: _("Undo"), run });
}

/** It changes when the reader changes any of them, and not when one is only opened. @param {Arrived[]} arrivals */
const workOn = (arrivals) =>
  JSON.stringify(arrivals.map(({ key }) => [shelf.stateAt(key)?.values, shelf.pastOf(key)]));

/** A fight that nobody is in is no news. @param {Arrived} arrival */
const isSeen = ({ kept }) =>
  kept.kind !== "fight" || Object.keys(/** @type {any} */ (kept.state).fighters).length > 0;

/** @param {Arrived[]} arrivals @param {Arrived[]} fresh */
function announcement(arrivals, fresh) {
  const { title } = arrivals[0]?.kept ?? {};
  if (arrivals.length !== 1 && !fresh.length) return _("All of it is here already.");
  if (arrivals.length !== 1)
    return ngettext("{count} thing is added.", "{count} things are added.", fresh.length);
  return fresh.length
    ? _("{title} is saved on this device.", { title })
    : _("{title} is here already.", { title });
}

/** @param {Arrived | undefined} arrival */
function show(arrival) {
  if (arrival?.key.startsWith("character:"))
    go(`?id=${encodeURIComponent(shelf.idOf(arrival.key))}`);
}

/** What has no date gets the present one, so that no old backup passes for newer. @param {Arrived[]} arrivals @returns {boolean} Whether all are stored. */
function store(arrivals) {
  const stored = arrivals.map(({ game, key, kept, at = Date.now() }) =>
    shelf.keep(game, key, { ...kept, at }),
  );
  for (const { key, past } of arrivals) shelf.keepPast(key, past ?? null);
  for (const { game, key } of arrivals) if (key === `fight:${game}`) followFight(game);
  return stored.every(Boolean);
}

/** @param {string} game @param {unknown[]} arriving @returns {Promise<{arrivals: Arrived[], errors: string[]}>} */
async function ask(game, arriving) {
  await exclusively(game, () => catchUp(game));
  const saved = Object.fromEntries(shelf.keysOf(game).map((key) => [key, shelf.stateAt(key)]));
  const deleted = keysAside(game).filter((key) => asideAt(key) && isInFight(key));
  for (const key of deleted) saved[key] = asideAt(key)?.state;
  /** @type {Arrivals} */
  const { arrivals, errors } = await callPlay(game, { do: "arrive", arriving, saved, deleted });
  // One who was deleted in a fight comes back as they are now, and any difference is an update.
  for (const each of arrivals.filter(({ key }) => deleted.includes(key))) {
    if (each.changes.length) shelf.keep(game, each.key, asideAt(each.key) ?? read(each.key));
    else each.is_new = true;
  }
  return { arrivals: arrivals.map((each) => ({ ...each, game })), errors };
}

/** @param {string} game @param {any} content */
async function askOne(game, content) {
  const { arrivals, errors } = await ask(game, [{ ...content, at: undefined }]);
  return { arrivals: arrivals.map((each) => ({ ...each, at: shelf.changedAt(content) })), errors };
}

/** @param {any} content */
async function unpack({ format, stored, pasts }) {
  /** @type {{arrivals: Arrived[], errors: string[]}} */
  const all = { arrivals: [], errors: [] };
  if (format !== FORMAT) {
    const newer = _("This was saved by a newer Rulesite than this site's.");
    const damaged = _("This is damaged, or is not a character, an encounter or a fight.");
    throw new Error(format > FORMAT ? newer : damaged);
  }
  const entries = Object.entries(stored ?? {});
  for (const game of new Set(entries.map(([key]) => shelf.gameOf(key)))) {
    if (!Object.hasOwn(site.games, game)) {
      all.errors.push(_("This site has no game “{game}”.", { game }));
      continue;
    }
    const own = entries.filter(([key]) => shelf.gameOf(key) === game);
    const older = await shelf.upgraded(
      game,
      Object.fromEntries(own.filter(([, it]) => shelf.isOlder(it))),
    );
    const { arrivals, errors } = await ask(
      game,
      own.map(([key, it]) => (older[key]?.kept ?? it)?.state),
    );
    for (const each of arrivals) {
      const past = older[each.key]?.past ?? pasts?.[each.key];
      const at = shelf.changedAt(stored[each.key]);
      all.arrivals.push({ ...each, at, past: shelf.isPast(past) ? past : undefined });
    }
    all.errors.push(...errors);
  }
  return all;
}
