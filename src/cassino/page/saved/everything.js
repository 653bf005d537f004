/** Every game, setting and lesson done, as one file: saving it, and merging it into what is here. */

import { ask, askPatiently } from "../backend/api.js";
import { isAllKept, recall, remember } from "../base/browser.js";
import { download, fill, h } from "../base/dom.js";
import { Refusal } from "../base/refusal.js";
import { applySettings, settings } from "../ui/settings.js";
import { unreadableText } from "../ui/unsaved.js";
import { agreed, button, dialog, messageOf, withProgress } from "../ui/widgets.js";
import { say, sayCount } from "../words/say.js";
import { mergeActivity } from "./activity.js";
import { houseRules, keepHouseRules, rulesText, storedSheet } from "./rules.js";

/** @import { SavedGame } from "../backend/types.js" */
/** @import { HouseRules } from "./rules.js" */
/** @import { Paper } from "../screens/sheet.js" */

const FORMAT = "Cassino, everything";
const VERSION = 1;
const CHOICES = ["settings", "setup", "friends"];
const KEPT = [...CHOICES, "name", "language", "done", "deeds"]; // never the token

export async function saveEverything() {
  const { tables } = await ask("history", { limit: 100, unfinished: true });
  if (!tables.some((game) => game.started && (game.with_others || !game.assisted))) return save();
  const text = say(
    "The file has the deck of each game on this device, so any that is unfinished will count as played with help. Of a game with people elsewhere, it has only the finished rounds.",
  );
  const go = button(say("Save everything"), () => Promise.all([box.close(), save()]), "primary");
  const box = dialog(say("Save everything"), [h("p", {}, text)], { buttons: [go] });
}

/** A file that would lack games is written only once the player knows that. */
const save = () =>
  withProgress(say("Save everything"), async (show, stopped) => {
    const { games, damaged, isWhole } = await allGames(show, stopped);
    if (!isWhole && !games.length) throw new Refusal("storage_unavailable", unreadableText());
    const lack = isWhole
      ? damaged &&
        sayCount("{n} game is damaged, and is left out.", "{n} games are damaged, and are left out.", damaged)
      : unreadableText();
    if (lack && !(await agreed(say("Save the rest?"), lack, say("Save")))) return;
    const kept = Object.fromEntries(KEPT.map((name) => [name, recall(name, null)]));
    const browser = { ...kept, house: houseRules(), sheet: storedSheet() };
    const day = new Date().toISOString().slice(0, 10);
    download(`cassino-${day}.json`, JSON.stringify({ format: FORMAT, version: VERSION, browser, games }));
  });

/**
 * @param {(share: number) => void} show
 * @param {AbortSignal} stopped
 */
async function allGames(show, stopped) {
  /** @type {SavedGame[]} */
  const games = [];
  let [damaged, isWhole] = [0, true];
  /** @type {number | null | undefined} */
  let before;
  while (before !== null) {
    const page = await askPatiently("saved_games", { before }, stopped);
    if (!page) throw stopped.reason;
    games.push(...page.games);
    damaged += page.damaged.length;
    isWhole &&= !page.incomplete;
    before = page.next;
    show(games.length / page.total);
  }
  return { games, damaged, isWhole };
}

/** @param {Blob} file */
export async function restore(file) {
  const { browser, games } = await read(file);
  const report = h("div", { class: "stack", role: "status" });
  const bar = h("progress", { max: games.length, value: 0, "aria-label": say("Games restored") });
  const box = dialog(say("Restore"), [bar, report]);
  /** @type {string[]} */
  const faults = [];
  const carefully = (/** @type {Promise<unknown>} */ work) =>
    work.catch((error) => faults.push(messageOf(error)));
  const going = new AbortController().signal;
  let added = 0;
  for (const game of games) {
    await carefully(askPatiently("restore_game", { game }, going).then((done) => done?.changed && added++));
    bar.value++;
  }
  mergeChoices(browser);
  for (const set of Array.isArray(browser.house) ? browser.house : []) await carefully(mergeHouseRules(set));
  if (browser.sheet) await carefully(mergeSheet(browser.sheet));
  bar.remove();
  const lines = [
    sayCount(
      "{n} game was added or brought up to date.",
      "{n} games were added or brought up to date.",
      added,
    ),
    isAllKept() && say("Settings, house rules and progress are merged."),
    faults.length > 0 && sayCount("{n} thing was left out:", "{n} things were left out:", faults.length),
    ...new Set(faults),
  ];
  fill(
    report,
    lines.map((line) => line && h("p", {}, line)),
  );
  await box.closed;
}

/** @param {Blob} file */
async function read(file) {
  const all = await new Response(file).json().catch(() => null);
  if (all?.format === FORMAT && all.version > VERSION)
    throw new Refusal(
      "saved_too_new",
      say("This file is from a newer Cassino. Update this one to restore it."),
    );
  if (all?.format !== FORMAT || !Array.isArray(all.games) || !all.browser)
    throw new Refusal(
      "bad_file",
      say("This is not a whole file from Save everything, so nothing was changed."),
    );
  return all;
}

/** @param {Record<string, any>} browser */
function mergeChoices(browser) {
  for (const name of CHOICES) {
    if (browser[name]?.constructor === Object) remember(name, { ...recall(name, {}), ...browser[name] });
  }
  for (const name of ["name", "language"])
    if (browser[name] && typeof browser[name] === "string") remember(name, browser[name]);
  if (Array.isArray(browser.done))
    remember("done", [...new Set([...recall("done", []), ...browser.done.map(String)])]);
  if (browser.deeds?.constructor === Object) mergeActivity(browser.deeds);
  dispatchEvent(new Event("progress-made"));
  Object.assign(settings, recall("settings", {}));
  applySettings();
}

/** @param {HouseRules} set */
async function mergeHouseRules(set) {
  await ask("rule_book", { rules: rulesText(set.base, set.changes) });
  keepHouseRules(set);
}

/**
 * There is room for one sheet. The file's is taken unless that would lose a round of this one.
 * @param {Paper} paper
 */
async function mergeSheet(paper) {
  await ask("score_sheet", paper);
  const here = storedSheet();
  const opening = (/** @type {Paper} */ { rules, names, rounds }, /** @type {number} */ count) =>
    JSON.stringify([rules, names, rounds.slice(0, count)]);
  const shared = Math.min(paper.rounds.length, here?.rounds.length ?? 0);
  if (here && shared && opening(here, shared) !== opening(paper, shared))
    throw new Refusal(
      "other_sheet",
      say("Another score sheet is in use here. Start a new sheet, then restore again."),
    );
  if (!here || paper.rounds.length > here.rounds.length) remember("sheet", paper);
}
