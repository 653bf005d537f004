/** The address after the # chooses the screen. */

import { fill, h } from "./dom.js";
import { applySettings } from "./settings.js";
import { button, link, messageOf, page, panel } from "./widgets.js";

/** @type {Record<string, () => Promise<{show: import("./types.js").Screen}>>} */
const SCREENS = {
  "": () => import("./screens/start.js"),
  claim: () => import("./screens/claim.js"),
  code: () => import("./screens/code.js"),
  friends: () => import("./screens/friends.js"),
  history: () => import("./screens/history.js"),
  house: () => import("./screens/house.js"),
  learn: () => import("./screens/learn.js"),
  practice: () => import("./screens/practice.js"),
  replay: () => import("./screens/replay.js"),
  review: () => import("./screens/review.js"),
  sheet: () => import("./screens/sheet.js"),
  table: () => import("./screens/table.js"),
};

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const box of document.querySelectorAll("dialog")) box.close();
  const [name, ...path] = location.hash.replace(/^#\/?/, "").split("/");
  const root = h("div", { tabindex: -1 });
  document.getElementById("screen")?.replaceChildren(root);
  scrollTo(0, 0);
  root.focus({ preventScroll: true });
  try {
    const screen = await SCREENS[Object.hasOwn(SCREENS, name) ? name : ""]();
    if (!signal.aborted) await screen.show(root, path, signal);
  } catch (error) {
    const ways = h(
      "div",
      { class: "row" },
      link("Home", "", "primary"),
      button("Try again", () => location.reload()),
    );
    fill(root, page("That did not work", panel("", h("p", { role: "alert" }, messageOf(error)), ways)));
  }
}

applySettings();
addEventListener("hashchange", route);
route();
