/** The first screen. */

import { face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { ask, backend, catalogue, hasServer } from "../backend/api.js";
import { Setup } from "../game/setup.js";
import { recall } from "../saved/browser.js";
import { fill, go, h, setTitle, sleep } from "../ui/dom.js";
import { showSettings } from "../ui/settings.js";
import { button, dialog, link, panel } from "../ui/widgets.js";
import { standing, withFriends } from "../words/names.js";
import { say, sayAs } from "../words/say.js";

/** @import { Summary } from "../backend/types.js" */

const PATIENCE = 400; // milliseconds: after that the screen is drawn, and Continue is added later

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const history = ask("history", { limit: 10 }).then(
    ({ tables }) => tables,
    () => [],
  );
  const [choices] = await Promise.all([catalogue(), Promise.race([history, sleep(PATIENCE)])]);
  const setup = new Setup(choices, "setup");
  const summary = h("p", { id: "summary" });
  setup.onchange = () => fill(summary, setup.summary);
  const { company, rules } = setup.fields();
  const play = button(sayAs("start a game", "Play"), () => setup.begin(), "big primary");
  play.setAttribute("aria-describedby", "summary");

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
    play,
    summary,
  );
  const places = h(
    "nav",
    { class: "places", "aria-label": say("More") },
    button([icon("bundle"), say("Stealing Bundles")], playBundles),
    link([icon("star"), say("Lessons & puzzles")], "learn"),
    hasServer && link([icon("people"), say("Friends")], "friends"),
    link([icon("pencil"), say("Score sheet")], "sheet"),
    link([icon("chart"), say("History")], "history"),
    button([icon("settings"), say("Settings")], showSettings),
  );
  const notes = h("div", { class: "stack" });
  setTitle();
  fill(
    root,
    h(
      "div",
      { class: "start" },
      h("div", { class: "welcome" }, hero, places, !hasServer && h("p", { class: "apart" }, withFriends())),
      h(
        "div",
        { class: "choices" },
        notes,
        panel(say("Your game"), company),
        panel("", rules),
        !hasServer && h("a", { class: "quiet small-print", href: "licences.txt" }, say("Licences")),
      ),
    ),
  );
  const tables = await history;
  const unfinished = tables.find((table) => table.winner === null);
  if (unfinished) {
    play.classList.remove("primary");
    play.before(continueLink(unfinished));
  } else if (!tables.length && !recall("done", []).length) {
    const invitation = say("New to Cassino? Learn it in five minutes");
    hero.append(h("a", { href: "#/practice/lesson/pair", class: "invite" }, invitation));
  }
  fill(notes, (await backend()).homeNotes?.(tables.length > 0));
  const network = hasServer ? await ask("network", {}).catch(() => null) : null;
  if (network?.is_local) places.append(button([icon("phone"), say("Play on phones")], playOnPhones, "wide"));
}

/** @param {Summary} game */
function continueLink(game) {
  const state = game.started ? standing(game, game.totals) : say("Waiting for players");
  return link([h("b", {}, say("Continue")), h("small", {}, state)], `table/${game.id}`, "big primary");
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
