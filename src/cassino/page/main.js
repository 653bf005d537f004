/** The address after the # chooses the screen. */

import { backend } from "./backend/api.js";
import { clubServer, hasServer, recall } from "./base/browser.js";
import { fill, go, h, hush, useStyle } from "./base/dom.js";
import { Refusal } from "./base/refusal.js";
import { applySettings } from "./ui/settings.js";
import { button, complain, ignoreSecondTap, link, messageOf, page, panel } from "./ui/widgets.js";
import { loadLanguage, say } from "./words/say.js";

/**
 * A screen draws into `root`. `left` is aborted when the player goes elsewhere.
 * @typedef {(root: HTMLElement, path: string[], left: AbortSignal) => Promise<void>} Screen
 */

/** @type {Record<string, () => Promise<{show: Screen}>>} */
const SCREENS = {
  "": () => import("./screens/start.js"),
  analysis: () => import("./screens/analysis.js"),
  challenge: () => import("./screens/challenge.js"),
  claim: () => import("./screens/claim.js"),
  code: () => import("./screens/code.js"),
  daily: () => import("./screens/daily.js"),
  editor: () => import("./screens/editor.js"),
  friends: () => import("./screens/friends.js"),
  from: () => import("./screens/from.js"),
  history: () => import("./screens/history.js"),
  house: () => import("./screens/house.js"),
  ladder: () => import("./screens/ladder.js"),
  learn: () => import("./screens/learn.js"),
  lobby: () => import("./screens/lobby.js"),
  me: () => import("./screens/me.js"),
  new: () => import("./screens/new.js"),
  practice: () => import("./screens/practice.js"),
  progress: () => import("./screens/progress.js"),
  review: () => import("./screens/review.js"),
  sheet: () => import("./screens/sheet.js"),
  table: () => import("./screens/table.js"),
  watch: () => import("./screens/watch.js"),
  which: () => import("./screens/which.js"),
  you: () => import("./screens/you.js"),
};

const AFTER_HOME = ["pieces", "seats", "board", "count"]; // style sheets
const NEED_SERVER = ["claim", "code", "from", "lobby", "me"];

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const box of document.querySelectorAll("dialog")) box.close();
  hush();
  ignoreSecondTap();
  const [name, ...path] = location.hash.replace(/^#\/?/, "").split("/");
  const root = h("div", { tabindex: -1 });
  document.getElementById("screen")?.replaceChildren(root);
  scrollTo(0, 0);
  root.focus({ preventScroll: true });
  try {
    if (clubServer && name === "lobby")
      return location.replace((await import("./club/carried.js")).toClub(name));
    if (!hasServer && NEED_SERVER.includes(name)) return go("friends", true);
    const [screen, { start }] = await Promise.all([
      SCREENS[Object.hasOwn(SCREENS, name) ? name : ""](),
      backend(),
      ...(name ? AFTER_HOME : []).map(useStyle),
    ]).catch(notLoaded);
    if (!signal.aborted) await screen.show(root, path, signal);
    requestAnimationFrame(() => setTimeout(() => (start ?? joinClub)()));
  } catch (error) {
    const ways = h(
      "div",
      { class: "row" },
      link(say("Home"), "", "primary"),
      button(say("Try again"), () => location.reload()),
    );
    fill(root, page(say("That did not work"), panel("", h("p", { role: "alert" }, messageOf(error)), ways)));
  }
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function notLoaded(error) {
  if (error instanceof Refusal) throw error;
  console.error(error);
  throw new Error(say("This screen could not be loaded. Check the connection, then try again."));
}

/** What a server's players have on every screen: their progress, and whose turn it is. */
function joinClub() {
  if (recall("token", "")) import("./club/member.js").catch(() => {}); // it is an extra
}

addEventListener("unsaved", async () => (await import("./ui/unsaved.js")).warnUnsaved());
addEventListener("save everything", async () =>
  (await import("./saved/everything.js")).saveEverything().catch(complain),
);
applySettings();
loadLanguage().then(() => {
  addEventListener("hashchange", route);
  route();
});
