/** What a player takes from the static site to its server: their name, language and rules. */

import { ask, catalogue } from "../backend/api.js";
import { clubServer, recall, remember } from "../base/browser.js";
import { changesTo } from "../board/rules.js";
import { Setup } from "../game/setup.js";
import { ownName } from "../saved/profile.js";
import { houseRules, keepHouseRules, ownRules, sameRules } from "../saved/rules.js";
import { language, loadLanguage } from "../words/say.js";
import { sought } from "./anyone.js";

/**
 * The address of a screen there. All of it is after the #, which no log has.
 * @param {string} path
 */
export function toClub(path) {
  const [, title = ""] = recall("setup", { rules: "" }).rules?.match(/^house:(.*)/s) ?? [];
  const carried = new URLSearchParams({ name: recall("name", ""), language, rules: ownRules(), title });
  return new URL(`#/from/${carried}/${path}`, clubServer).href;
}

/**
 * Anyone can make such a link, so it replaces no name and no house rules.
 * @param {URLSearchParams} carried
 */
export async function takeIn(carried) {
  const [name, code, rules, title] = ["name", "language", "rules", "title"].map(
    (key) => carried.get(key) ?? "",
  );
  if (name && !(await ownName())) remember("name", name.slice(0, 40));
  if (code !== language && (await loadLanguage([code]))) {
    remember("language", language);
    dispatchEvent(new Event("language"));
  }
  const [known, book] = await Promise.all([catalogue(), ask("rule_book", { rules }).catch(() => null)]);
  const base = known.rule_sets.find((set) => set.name === book?.rules.split(",")[0]);
  if (!book || !base || !rules) return; // this server may be older than the site
  const changes = changesTo(known, base, book.values);
  const set = { title: title.slice(0, 40), base: base.stored, changes };
  const same = houseRules().find((each) => sameRules(each, set));
  const key = title ? `house:${same?.title ?? keepHouseRules(set)}` : base.name;
  for (const setup of ["friends", "setup"].map((each) => new Setup(known, each)))
    if (setup.chosen.rules !== key) setup.choose(key);
  remember("anyone", { ...sought(), rules: base.name });
}
