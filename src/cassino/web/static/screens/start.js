/** The first screen. */

import { face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { ask, catalogue } from "../backend/api.js";
import { Setup } from "../game/setup.js";
import { recall } from "../saved/browser.js";
import { fill, go, h, setTitle } from "../ui/dom.js";
import { showSettings } from "../ui/settings.js";
import { button, dialog, link, panel } from "../ui/widgets.js";
import { standing } from "../words/names.js";
import { say, sayAs } from "../words/say.js";

/** @import { Summary } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const [choices, mine] = await Promise.all([catalogue(), ask("history", { limit: 10 }).catch(() => null)]);
  /** @type {Summary[]} */
  const tables = mine?.tables ?? [];
  const unfinished = tables.find((table) => table.winner === null);
  const setup = new Setup(choices, "setup");
  const summary = h("p", { id: "summary" });
  setup.onchange = () => fill(summary, setup.summary);
  const { company, rules } = setup.fields();
  const play = button(sayAs("start a game", "Play"), () => setup.begin(), unfinished ? "big" : "big primary");
  play.setAttribute("aria-describedby", "summary");
  const isNew = !tables.length && !recall("done", []).length;

  const hero = h(
    "header",
    { class: "hero" },
    h(
      "div",
      { class: "fan" },
      ["2S", "QH", "KC", "TD"].map((card) => face(card)),
    ),
    h("h1", {}, "Cassino"),
    h("p", {}, say("Capture, build and sweep.")),
    unfinished &&
      link(
        [
          h("b", {}, say("Continue")),
          h(
            "small",
            {},
            unfinished.started ? standing(unfinished, unfinished.totals) : say("Waiting for players"),
          ),
        ],
        `table/${unfinished.id}`,
        "big primary",
      ),
    play,
    summary,
    isNew &&
      h(
        "a",
        { href: "#/practice/lesson/pair", class: "invite" },
        say("New to Cassino? Learn it in five minutes"),
      ),
  );
  const places = h(
    "nav",
    { class: "places", "aria-label": say("More") },
    button([icon("bundle"), say("Stealing Bundles")], playBundles),
    link([icon("star"), say("Lessons & puzzles")], "learn"),
    link([icon("people"), say("Friends")], "friends"),
    link([icon("pencil"), say("Score sheet")], "sheet"),
    link([icon("chart"), say("History")], "history"),
    button([icon("settings"), say("Settings")], showSettings),
  );
  setTitle();
  fill(
    root,
    h(
      "div",
      { class: "start" },
      h("div", { class: "welcome" }, hero, places),
      h("div", { class: "choices" }, panel(say("Your game"), company), panel("", rules)),
    ),
  );
  const network = await ask("network", {}).catch(() => null);
  if (network?.is_local) places.append(button([icon("phone"), say("Play on phones")], playOnPhones, "wide"));
}

async function playBundles() {
  const { id } = await ask("create_table", {
    rules: "bundles",
    seats: ["me", "random"],
    names: [recall("name", "")],
    dealer: 1,
  });
  go(`table/${id}`);
}

async function playOnPhones() {
  const { invitation } = await import("../game/invitation.js");
  const way = await ask("play_on_phones", {});
  dialog(say("Play on phones"), [
    h("p", {}, say("On a phone that shares this network, scan the code.")),
    await invitation(async () => way),
  ]);
}
