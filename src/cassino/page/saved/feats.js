/** The player's feats. Each game is gone through once, and a feat outlasts its game. */

import { ask } from "../backend/api.js";
import { recall, remember } from "../base/browser.js";
import { isRefusal } from "../base/refusal.js";
import { allActivity, noteActivity } from "./activity.js";

/** @param {string} name */
export const hasFeat = (name) => `feat/${name}` in allActivity();

/**
 * Note a game's feats, and give those that are new.
 * @param {string} id
 */
export async function noteFeats(id) {
  const fresh = (await ask("feats_at", { table_id: id })).feats.filter(({ name }) => !hasFeat(name));
  for (const { name } of fresh) noteActivity(`feat/${name}`);
  return fresh;
}

/**
 * @param {Record<string, number>} games Each one's finished rounds.
 * @param {() => void} found
 * @param {AbortSignal} left
 */
export async function lookThrough(games, found, left) {
  const before = recall("searched", /** @type {Record<string, number>} */ ({}));
  const seen = Object.fromEntries(Object.entries(before).filter(([id]) => id in games));
  for (const [id, rounds] of Object.entries(games)) {
    if (left.aborted || seen[id] === rounds) continue;
    try {
      if ((await noteFeats(id)).length) found();
    } catch (error) {
      if (!isRefusal(error, "no_table", "damaged_game")) throw error;
    }
    remember("searched", Object.assign(seen, { [id]: rounds }));
  }
}
