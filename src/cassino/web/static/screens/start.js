/** The first screen. */

import { catalogue, get, post, token } from "../api.js";
import { face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { fill, go, h } from "../dom.js";
import { recall } from "../saved.js";
import { showSettings } from "../settings.js";
import { Setup } from "../setup.js";
import { button, dialog, link, panel } from "../widgets.js";
import { standing } from "../words.js";

/** @import { Summary } from "../types.js" */

/** @type {import("../types.js").Screen} */
export async function show(root) {
  const [choices, mine] = await Promise.all([
    catalogue(),
    token() ? get("tables", { limit: 10 }).catch(() => null) : null,
  ]);
  /** @type {Summary[]} */
  const tables = mine?.tables ?? [];
  const unfinished = tables.find((table) => table.winner === null);
  const setup = new Setup(choices, "setup");
  const summary = h("p", { id: "summary" });
  setup.onchange = () => fill(summary, setup.summary);
  const { company, rules } = setup.fields();
  const play = button("Play", () => setup.begin(), unfinished ? "big" : "big primary");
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
    h("p", {}, "Capture, build and sweep."),
    unfinished &&
      link(
        [
          h("b", {}, "Continue"),
          h(
            "small",
            {},
            unfinished.started ? standing(unfinished, unfinished.totals) : "Waiting for players",
          ),
        ],
        `table/${unfinished.id}`,
        "big primary",
      ),
    play,
    summary,
    isNew &&
      h("a", { href: "#/practice/lesson/pair", class: "invite" }, "New to Cassino? Learn it in five minutes"),
  );
  const places = h(
    "nav",
    { class: "places", "aria-label": "More" },
    button([icon("bundle"), "Stealing Bundles"], playBundles),
    link([icon("star"), "Lessons & puzzles"], "learn"),
    link([icon("people"), "Friends"], "friends"),
    link([icon("pencil"), "Score sheet"], "sheet"),
    link([icon("chart"), "History"], "history"),
    button([icon("settings"), "Settings"], showSettings),
  );
  document.title = "Cassino";
  fill(
    root,
    h(
      "div",
      { class: "start" },
      h("div", { class: "welcome" }, hero, places),
      h("div", { class: "choices" }, panel("Your game", company), panel("", rules)),
    ),
  );
  const network = await get("network").catch(() => null);
  if (network?.is_local) places.append(button([icon("phone"), "Play on phones"], playOnPhones, "wide"));
}

async function playBundles() {
  const { id } = await post("tables", {
    rules: "bundles",
    seats: ["me", "random"],
    name: recall("name", ""),
    dealer: 1,
  });
  go(`table/${id}`);
}

async function playOnPhones() {
  const { invitation } = await import("../game/invitation.js");
  const way = await post("network");
  dialog("Play on phones", [
    h("p", {}, "On a phone that shares this network, scan the code."),
    await invitation(async () => way),
  ]);
}
