/**
 * What a player has done, for their progress. An entry is never changed, and of two under one key the
 * earlier stands: so any two collections merge, in any order, and only a first try counts.
 */

import { recall, remember } from "../base/browser.js";

/**
 * `at` is in seconds since 1970. Keys are `done/EXERCISE`, `tried/EXERCISE`, `daily/DAY`,
 * `round/TABLE/NUMBER`, `feat/NAME` and `played/DAY`.
 * @typedef {{at: number} & Record<string, any>} Entry
 */

/** @returns {Record<string, Entry>} */
export function allActivity() {
  const listed = recall("done", []).map((name) => [`done/${name}`, { at: 0 }]); // as first stored
  return { ...recall("deeds", {}), ...Object.fromEntries(listed) };
}

/**
 * The entries of one kind, the earliest first, each with the rest of its key.
 * @param {string} kind
 * @returns {[string, Entry][]}
 */
export const activity = (kind) =>
  Object.entries(allActivity())
    .filter(([key]) => key.startsWith(`${kind}/`))
    .map(([key, entry]) => /** @type {[string, Entry]} */ ([key.slice(kind.length + 1), entry]))
    .sort(([, a], [, b]) => a.at - b.at);

/** @param {Record<string, any>} others From a file, or another device. */
export function mergeActivity(others) {
  const all = allActivity();
  for (const [key, entry] of Object.entries(others)) {
    if (key.includes("/") && entry?.at >= 0 && entry.at < 2 ** 33 && !(all[key]?.at <= entry.at))
      all[key] = entry;
  }
  remember("deeds", all);
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} facts
 */
export function noteActivity(key, facts = {}) {
  if (key in allActivity()) return;
  mergeActivity({ [key]: { at: Math.floor(Date.now() / 1000), ...facts } });
  dispatchEvent(new Event("progress-made"));
}

/** The player's own calendar date, as 2026-01-31. */
export const dayOf = (when = new Date()) =>
  new Date(when.getTime() - 60_000 * when.getTimezoneOffset()).toISOString().slice(0, 10);

/** How many days in a row have had something done, up to today or yesterday. */
export function streak() {
  const days = new Set(
    Object.entries(allActivity()).flatMap(([key, { at }]) =>
      /^(round|feat)\//.test(key) ? [] : dayOf(new Date(1000 * at)),
    ),
  );
  const day = new Date();
  let count = Number(days.has(dayOf(day)));
  do day.setDate(day.getDate() - 1);
  while (days.has(dayOf(day)) && ++count);
  return count;
}
