/** Whose turn it is, in games with other people: in the tab's title, and on Home. */

import { ask } from "../backend/api.js";
import { say } from "../words/say.js";
import { isShort } from "../words/terms.js";
import { keepClockInView } from "./hurry.js";

/** @import { Summary, TableView } from "../backend/types.js" */

const [HURRIED, ON_HOME, ELSEWHERE] = [1500, 4000, 15_000]; // milliseconds between looks

/** @type {Map<string, TableView | Summary>} */
let games = new Map();
let [listed, prefix, timer] = ["", "", 0];

const isHere = (/** @type {string} */ id) => location.hash === `#/table/${id}`;

async function look() {
  clearTimeout(timer);
  const history = await ask("history", { unfinished: true, limit: 20 }).catch(() => undefined);
  if (history) {
    const newest = (/** @type {Summary} */ game, known = games.get(game.id)) =>
      known && known.version > game.version ? known : game;
    const shared = history.tables.filter((game) => game.with_others || game.clock);
    games = new Map(shared.map((game) => [game.id, newest(game)]));
    const seen = JSON.stringify([history.news, history.tables.map(({ id, version }) => [id, version])]);
    if (listed !== seen) dispatchEvent(new CustomEvent("games", { detail: history }));
    listed = seen;
    tell();
  }
  clearTimeout(timer);
  // The table that is showing has a socket, so with no other there is nothing to ask about.
  const others = [...games.values()].filter(({ id }) => !isHere(id));
  const usual = location.hash.length > 2 ? ELSEWHERE : ON_HOME;
  if (!history || others.length)
    timer = setTimeout(look, others.some((game) => game.started && isShort(game.clock)) ? HURRIED : usual);
}

function tell() {
  const waiting = [...games.values()].filter(
    ({ turn, my_seats: mine }) => turn !== null && mine.includes(turn),
  );
  keepClockInView(waiting);
  const bare = document.title.replace(prefix, "");
  prefix = waiting.length ? `● ${say("Your turn")} · ` : "";
  if (document.title !== prefix + bare) document.title = prefix + bare;
}

export function watchTurns() {
  addEventListener("view", (event) => {
    const view = /** @type {CustomEvent<TableView>} */ (event).detail;
    if (view.seat !== null && (view.with_others || view.clock) && !view.seats[view.seat].left)
      games.set(view.id, view);
    else games.delete(view.id);
    tell();
  });
  addEventListener("hashchange", look);
  addEventListener("linked", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  new MutationObserver(tell).observe(/** @type {Element} */ (document.querySelector("title")), {
    childList: true,
  });
  look();
}
