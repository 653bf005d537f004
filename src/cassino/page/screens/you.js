/** `#/you`: one's face and wins, and the way to everything else that is one's own. */

import { portrait } from "../art/faces.js";
import { ask } from "../backend/api.js";
import { hasServer, recall } from "../base/browser.js";
import { fill, h } from "../base/dom.js";
import { wins } from "../home/wins.js";
import { showSettings } from "../saved/preferences.js";
import { page, panel, things } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const name = recall("name", "");
  const results = h("div", { class: "stack" }, wins([]));
  results.style.visibility = "hidden"; // it holds its place, since Settings must not wait for the games
  const places = things([
    { sign: "star", title: say("The ladder"), note: say("Ten opponents, and your feats"), to: "ladder" },
    { sign: "clock", title: say("History"), note: say("Your games, and saving them"), to: "history" },
    {
      sign: "chart",
      title: say("Progress"),
      note: say("See what costs you most, and practise it"),
      to: "progress",
    },
    hasServer && { sign: "crown", title: say("Your page"), note: say("Name, rating and devices"), to: "me" },
    { sign: "settings", title: say("Settings"), to: showSettings },
  ]);
  const own = h("div", { class: "own" }, portrait({ name }, 0), name && h("h2", {}, name));
  fill(root, page(say("You"), own, results, panel("", places)));
  const history = await ask("history", { limit: 100 }).catch(() => null); // History says what is wrong
  fill(results, history && wins(history.tables, !history.next));
  results.style.visibility = "";
}
