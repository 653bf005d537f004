/**
 * The choices for a new game: `#/new` for Home's Play button, and `#/new/friends` for company. After
 * that, `/open` sets them for people on other devices, and `/slow` for a round at a move a day.
 */

import { catalogue } from "../backend/api.js";
import { hasServer, recall } from "../base/browser.js";
import { fill, h } from "../base/dom.js";
import { Setup } from "../game/setup.js";
import { button, page, panel } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";
import { DAY } from "../words/terms.js";

/** @type {import("../main.js").Screen} */
export async function show(root, [company, pace]) {
  const withFriends = company === "friends";
  const setup = new Setup(await catalogue(), withFriends ? "friends" : "setup");
  let preset = {};
  if (pace) {
    const [isSlow, wasSlow] = [pace === "slow", recall("terms", { clock: 0 }).clock >= DAY];
    setup.fillWith("open");
    if (isSlow !== wasSlow) {
      setup.change({ target: isSlow ? 1 : null });
      preset = isSlow ? { clock: DAY, rated: false } : { clock: null, rated: false };
    }
    history.replaceState(null, "", "#/new/friends");
  }
  const club = withFriends && hasServer ? (await import("../club/fields.js")).termsFields(preset) : undefined;
  const summary = h("p", { id: "summary" });
  const play = button("", () => setup.begin(setup.invites ? club?.terms : {}), "primary");
  play.setAttribute("aria-describedby", "summary");
  setup.onchange = () => {
    fill(summary, setup.summary);
    fill(play, setup.invites ? say("Make the table") : sayAs("start a game", "Play"));
    if (club) club.fields.hidden = !setup.invites;
  };
  const { who, rules } = setup.fields();
  const begin = h("div", { class: "panel sticky" }, h("div", { class: "row tight" }, summary, play));
  fill(root, page(say("New game"), panel("", who, club?.fields), panel("", rules), begin));
}
