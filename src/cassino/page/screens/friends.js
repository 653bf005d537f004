/** `#/friends`: every way to play with other people. */

import { company } from "../art/company.js";
import { portrait } from "../art/faces.js";
import { ask, catalogue } from "../backend/api.js";
import { clubServer, hasServer, isHost, recall } from "../base/browser.js";
import { fill, go, h } from "../base/dom.js";
import { playAnyone } from "../club/anyone.js";
import { toClub } from "../club/carried.js";
import { codeForm } from "../club/fields.js";
import { offerChallenge } from "../game/challenge.js";
import { invitation } from "../game/invitation.js";
import { isLasting } from "../game/notify.js";
import { Setup } from "../game/setup.js";
import { lookAtTunnel, startTunnel, tunnelNote } from "../game/tunnel.js";
import { dialog, page, panel, things } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const [known] = await Promise.all([catalogue(), lookAtTunnel()]);
  const setup = new Setup(known, "friends");
  const canMeet = hasServer || Boolean(clubServer);
  const served = (/** @type {string} */ path) => (hasServer ? path : () => location.assign(toClub(path)));
  const join = async (/** @type {string} */ code) => {
    const [, kind, found] = code.match(/#\/(table|code|me)\/(\w+)/) ?? []; // a whole link will do
    go(kind ? `${kind}/${found}` : `table/${(await ask("use_code", { code, once: true })).id}`);
  };
  const ways = things([
    canMeet && {
      sign: "share",
      title: say("Make a table"),
      note: say("Send a link, and play on a phone each"),
      to: served("new/friends/open"),
    },
    {
      sign: "people",
      title: say("Share this device"),
      note: say("Pass it round the table"),
      to: () => setup.fillWith("me").goBack(),
    },
    {
      sign: portrait({ bot: "random" }),
      title: say("Stealing Bundles"),
      note: say("For children who share this device"),
      to: () => setup.fillWith("me").beginBundles(),
    },
    (isLasting || clubServer.startsWith("https")) && {
      sign: "calendar",
      title: say("A move a day"),
      note: say("One round, with a notification at each turn"),
      to: served("new/friends/slow"),
    },
    !canMeet && {
      sign: "flag",
      title: say("Challenge a friend"),
      note: say("Send a link to the cards that you had"),
      to: () => offerChallenge(new Setup(known, "setup")),
    },
    isHost && {
      sign: "phone",
      title: say("Play on phones"),
      note: say("On this home's network"),
      to: playOnPhones,
    },
    isHost && {
      sign: "globe",
      title: say("Invite from anywhere"),
      note: say("Over the internet, for an evening"),
      to: fromAnywhere,
    },
    { sign: "pencil", title: say("Score sheet"), note: say("For a game with real cards"), to: "sheet" },
  ]);
  const strangers = things([
    hasServer
      ? { sign: "play", title: say("Play anyone"), to: playAnyone }
      : {
          sign: "play",
          title: say("Join a table"),
          note: say("With a code from a friend"),
          to: served("friends"),
        },
    { sign: "globe", title: say("Lobby"), note: say("See who is waiting"), to: served("lobby") },
  ]);
  const apart = clubServer
    ? say("Tables for several devices are at {server}. Your name, language and rules go there with you.", {
        server: new URL(clubServer).host,
      })
    : say("For a phone each, at home or far apart, run Cassino on a computer and invite people from there.");
  fill(
    root,
    page(
      say("With friends"),
      company([recall("name", ""), "♠", "♥♥", "♦♣"].map((name, side) => ({ sitter: { name }, side }))),
      tunnelNote(),
      panel("", ways),
      hasServer && panel(say("Join a table"), codeForm(say("Join"), join)),
      canMeet && panel("", strangers),
      !hasServer && h("p", { class: "quiet" }, apart),
    ),
  );
}

async function playOnPhones() {
  await ask("play_on_phones", {});
  dialog(say("Play on phones"), [
    h("p", {}, say("On a phone that shares this network, scan the code.")),
    await invitation(() => ask("network", {})),
  ]);
}

/** Its address is of little use with no table, so this goes on to make one. */
const fromAnywhere = async () => (await startTunnel()) && go("new/friends/open");
