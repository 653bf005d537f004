/** Home: one tap to play or continue, three other places to go, then today's things. */

import { fan } from "../art/company.js";
import { portrait } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { ask, backend, catalogue } from "../backend/api.js";
import { hasServer, isHost, recall } from "../base/browser.js";
import { fill, h, setTitle, sleep } from "../base/dom.js";
import { Setup } from "../game/setup.js";
import { welcome } from "../game/welcome.js";
import { newsPanel } from "../home/news.js";
import { today } from "../home/today.js";
import { continueLink, gamesInPlay } from "../home/unfinished.js";
import { allActivity } from "../saved/activity.js";
import { languageMenu } from "../saved/language.js";
import { safetyNotes, unreadableText } from "../ui/unsaved.js";
import { button, link, panel } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";

const PATIENCE = 400; // milliseconds: after that the screen is drawn, and Continue is added later

/** @import { History } from "../backend/types.js" */

/** @returns {Promise<History>} */
const unfinished = () =>
  ask("history", { limit: 20, unfinished: true }).catch(() => ({ tables: [], next: null }));

/** @type {import("../main.js").Screen} */
export async function show(root, _, left) {
  const first = unfinished();
  const [choices] = await Promise.all([catalogue(), Promise.race([first, sleep(PATIENCE)])]);
  const setup = new Setup(choices, "setup");
  const isNew = !setup.chosen.hasPlayed && !Object.keys(allActivity()).length;
  const begin = () => (isNew ? welcome(setup) : setup.begin());
  const play = button(sayAs("start a game", "Play"), begin, "big primary");
  const summary = h("span", { id: "summary" }, setup.summary);
  setup.onchange = () => fill(summary, setup.summary);
  play.setAttribute("aria-describedby", "summary");
  const resume = h("div", { class: "resume" });
  const hero = h(
    "header",
    { class: "hero" },
    fan(),
    h("h1", {}, "Cassino"),
    h("p", { class: "motto" }, say("Capture, build and sweep.")),
    resume,
    play,
    h("a", { class: "change", href: "#/new" }, summary, h("u", {}, say("Change"))),
  );
  const places = h(
    "nav",
    { class: "places", "aria-label": say("More") },
    link([icon("people"), say("With friends")], "friends"),
    link([icon("rules"), say("Learn")], "learn"),
    link([portrait({ name: recall("name", "") }, 0), say("You")], "you"),
  );
  const [notes, daily, games] = [h("div", { class: "stack" }), h("div", {}, today(setup)), h("div")];
  const told = h("div", { class: "stack" });
  addEventListener("progress-merged", () => fill(daily, today(setup)), { signal: left });
  const licences =
    !hasServer && h("a", { class: "quiet small-print", href: "licences.txt" }, say("Licences"));
  setTitle();
  fill(
    root,
    h(
      "div",
      { class: "start" },
      h(
        "div",
        { class: "welcome" },
        hero,
        h(
          "label",
          { class: "language" },
          icon("globe"),
          h("span", { class: "unseen" }, say("Language")),
          languageMenu(),
        ),
      ),
      h("div", { class: "choices" }, places, told, notes, daily, games, licences),
    ),
  );

  /** @param {History} history */
  function showGames({ tables, news = [], incomplete }) {
    const playing = tables.filter(({ result }) => !result);
    const next = playing.find(({ imported }) => !imported) ?? playing.find(({ ply }) => ply);
    const changed = async () => showGames(await unfinished());
    play.classList.toggle("primary", !next);
    fill(resume, next && continueLink(next));
    fill(
      told,
      incomplete && panel("", h("p", { role: "alert" }, unreadableText())),
      newsPanel(news, changed),
    );
    fill(games, gamesInPlay(playing, changed));
  }

  showGames(await first);
  const hasGames = () =>
    ask("history", { limit: 1 }).then(
      ({ tables }) => tables.length > 0,
      () => false,
    );
  fill(notes, (await backend()).homeNote, await safetyNotes(hasGames));
  if (isHost) {
    const { lookAtTunnel, tunnelNote } = await import("../game/tunnel.js");
    await lookAtTunnel();
    places.after(tunnelNote());
  }
  if (!hasServer || left.aborted) return;
  const changed = (/** @type {Event} */ event) => showGames(/** @type {CustomEvent} */ (event).detail);
  addEventListener("games", changed, { signal: left });
}
