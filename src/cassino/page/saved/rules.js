/**
 * The rules that this browser keeps. Each names the edition of its rule set, as in `finnish@2`. The
 * first release wrote none, so one is added as they are read.
 */

import { recall, remember } from "../base/browser.js";
import { sayAs } from "../words/say.js";

/** @typedef {import("../backend/types.js").RuleSet["values"]} Values */
/** @typedef {{title: string, base: string, changes: Values}} HouseRules */
/** @import { Paper } from "../screens/sheet.js" */

/** @param {string} text */
const withEdition = (text) => text.replace(/^\w+(?=,|$)/, "$&@1");

/** @returns {HouseRules[]} */
export const houseRules = () =>
  recall("house", /** @type {HouseRules[]} */ ([])).map(({ title, base, changes }) => {
    const { late_sweeps: late, ...others } = changes; // stored rules may have it, for these two
    const sweeps = late !== undefined && { last_deal_sweeps: late, sweep_limit: late ? 0 : 10 };
    return { title, base: withEdition(base), changes: { ...sweeps, ...others } };
  });

/**
 * Gives the name that they are kept under: different rules under one that is in use go in beside it.
 * @param {HouseRules} set
 */
export function keepHouseRules(set) {
  const { title: wanted, base, changes } = set;
  for (let copy = 1; ; copy++) {
    const title = copy === 1 ? String(wanted) : `${wanted} (${copy})`;
    const here = houseRules().find((each) => each.title === title);
    if (!here) remember("house", [...houseRules(), { title, base, changes }]);
    if (!here || sameRules(here, set)) return title;
  }
}

/**
 * Whatever their names.
 * @param {HouseRules} one
 * @param {HouseRules} other
 */
export const sameRules = (one, other) =>
  rulesText(one.base, one.changes) === rulesText(other.base, other.changes);

/** @returns {Paper | null} */
export function storedSheet() {
  const paper = recall("sheet", /** @type {Paper | null} */ (null));
  return paper && { ...paper, rules: withEdition(paper.rules) };
}

/**
 * @param {string} base
 * @param {Values} changes
 */
export const rulesText = (base, changes) =>
  [base, ...Object.entries(changes).map(([name, value]) => `${name}=${value}`)].join(",");

/** For places whose language the page does not speak, or shares with others. @type {[RegExp, string][]} */
const BY_LOCALE = [
  [/-ZA\b|^(af|nr|nso|ss|st|tn|ts|ve|xh|zu)\b/i, "south_african"],
  [/^da\b/i, "danish"],
];

/** The set that this browser's user most likely plays. */
export const localRules = () =>
  BY_LOCALE.find(([locale]) => locale.test(navigator.language))?.[1] ??
  sayAs("the name of the rule set to offer first: not a word to translate", "standard");

/** Those that Home's Play button uses, as text. Lessons, puzzles and the daily deal follow them. */
export function ownRules() {
  const { rules = localRules() } = recall("setup", /** @type {{rules?: string}} */ ({}));
  const house = houseRules().find(({ title }) => rules === `house:${title}`);
  return house ? rulesText(house.base, house.changes) : rules.startsWith("house:") ? localRules() : rules;
}
