/** The rules in force: choosing them, writing them as text, and showing them in words. */

import { get } from "./api.js";
import { h } from "./dom.js";
import { recall } from "./saved.js";
import { dialog } from "./widgets.js";

/** @import { Catalogue, Values } from "./types.js" */

/** @typedef {{title: string, base: string, changes: Values}} HouseRules */

/** @returns {HouseRules[]} */
export const houseRules = () => recall("house", []);

/**
 * @param {string} base
 * @param {Values} changes
 */
export const rulesText = (base, changes) =>
  [base, ...Object.entries(changes).map(([name, value]) => `${name}=${value}`)].join(",");

/**
 * The named rule sets, then this browser's own.
 * @param {Catalogue} catalogue
 */
export function allRules({ rule_sets: named }) {
  const own = houseRules().map(({ title, base, changes }) => {
    const parent = named.find((set) => set.name === base) ?? named[0];
    const summary = `Your house rules, based on ${parent.title}.`;
    return { key: `house:${title}`, title, summary, base, changes, values: { ...parent.values, ...changes } };
  });
  return [...named.map((set) => ({ ...set, key: set.name, base: set.name, changes: {} })), ...own];
}

/**
 * @param {string} rules
 * @param {number} players
 */
export async function showRules(rules, players) {
  /** @type {{sections: Record<string, string[]>}} */
  const { sections } = await get("rules", { rules, players });
  const parts = Object.entries(sections).map(([heading, sentences]) => [
    h("h3", {}, heading),
    h(
      "ul",
      {},
      sentences.map((sentence) => h("li", {}, sentence)),
    ),
  ]);
  dialog("The rules", parts);
}
