/** The rules in force: choosing them, writing them as text, and showing them in words. */

import { ask } from "../backend/api.js";
import { recall } from "../saved/browser.js";
import { h } from "../ui/dom.js";
import { dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Catalogue, RuleSet } from "../backend/types.js" */

/** @typedef {RuleSet["values"]} Values */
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
    const summary = say("Your house rules, based on: {rules}.", { rules: parent.title });
    return { key: `house:${title}`, title, summary, base, changes, values: { ...parent.values, ...changes } };
  });
  return [...named.map((set) => ({ ...set, key: set.name, base: set.name, changes: {} })), ...own];
}

/**
 * @param {string} rules
 * @param {number} players
 */
export async function showRules(rules, players) {
  const { sections, headings } = await ask("rule_book", { rules, players });
  const parts = Object.entries(sections).map(([key, sentences]) => [
    h("h3", {}, headings[key]),
    h(
      "ul",
      {},
      sentences.map((sentence) => h("li", {}, sentence)),
    ),
  ]);
  dialog(say("The rules"), parts);
}
