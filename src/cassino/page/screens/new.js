/**
 * The choices for a new game: `#/new` for Home's Play button, and `#/new/friends` for company. After
 * that, `/open` sets them for people on other devices, and `/slow` for a round at a move a day.
 */

import { catalogue } from "../backend/api.js";
import { hasServer, isPassing, recall } from "../base/browser.js";
import { fill, h } from "../base/dom.js";
import { Setup } from "../game/setup.js";
import { lookAtTunnel, tunnel } from "../game/tunnel.js";
import { button, page, panel } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";
import { DAY } from "../words/terms.js";

/** @type {import("../main.js").Screen} */
export async function show(root, [company, pace]) {
  const withFriends = company === "friends";
  const [known] = await Promise.all([catalogue(), lookAtTunnel()]);
  const setup = new Setup(known, withFriends ? "friends" : "setup");
  let preset = {};
  if (pace) {
    const wasSlow = recall("terms", { clock: 0 }).clock === DAY && setup.chosen.target === 1;
    setup.fillWith("open");
    if (pace === "slow" || wasSlow) {
      setup.change({ target: pace === "slow" ? 1 : null });
      preset = { clock: pace === "slow" ? DAY : null, rated: false };
    }
    history.replaceState(null, "", "#/new/friends");
  }
  // A tunnel's address may change. A clock would then run on, and a rated or listed seat could not be handed back.
  const hasTerms = withFriends && hasServer && !isPassing && tunnel.state === "off";
  const club = hasTerms ? (await import("../club/fields.js")).termsFields(preset) : undefined;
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
