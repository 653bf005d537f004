/** `#/friends`: every way to play with other people. */

import { company } from "../art/company.js";
import { portrait } from "../art/faces.js";
import { ask, catalogue } from "../backend/api.js";
import { hasServer, recall } from "../base/browser.js";
import { fill, go, h } from "../base/dom.js";
import { playAnyone } from "../club/anyone.js";
import { codeForm } from "../club/fields.js";
import { Setup } from "../game/setup.js";
import { dialog, page, panel, things } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const [known, network] = await Promise.all([
    catalogue(),
    hasServer ? ask("network", {}).catch(() => null) : null,
  ]);
  const setup = new Setup(known, "friends");
  /** @param {"open" | "me"} kind Of the other seats, unless some are like that already. */
  function seat(kind) {
    const { others, players } = setup.chosen;
    const isSo = others.slice(0, players - 1).includes(kind) && (kind === "open" || !setup.invites);
    if (!isSo) setup.change({ others: others.map(() => kind) });
    return setup;
  }
  const join = async (/** @type {string} */ code) => {
    const [, kind, found] = code.match(/#\/(table|code|me)\/(\w+)/) ?? []; // a whole link will do
    go(kind ? `${kind}/${found}` : `table/${(await ask("use_code", { code, once: true })).id}`);
  };
  const ways = things([
    hasServer && {
      sign: "share",
      title: say("Make a table"),
      note: say("Send a link, and play on a phone each"),
      to: () => seat("open").goBack(),
    },
    {
      sign: "people",
      title: say("Share this device"),
      note: say("Pass it round the table"),
      to: () => seat("me").goBack(),
    },
    {
      sign: portrait({ bot: "random" }),
      title: say("Stealing Bundles"),
      note: say("For children who share this device"),
      to: () => seat("me").beginBundles(),
    },
    Boolean(network?.is_local) && { sign: "phone", title: say("Play on phones"), to: playOnPhones },
    { sign: "pencil", title: say("Score sheet"), note: say("For a game with real cards"), to: "sheet" },
  ]);
  const strangers = things([
    { sign: "play", title: say("Play anyone"), to: playAnyone },
    { sign: "globe", title: say("Lobby"), note: say("See who is waiting"), to: "lobby" },
  ]);
  const apart = say(
    "To play with friends, share this device; or for a phone each, run Cassino on a computer and press Play on phones.",
  );
  fill(
    root,
    page(
      say("With friends"),
      company([recall("name", ""), "♠", "♥♥", "♦♣"].map((name, side) => ({ sitter: { name }, side }))),
      panel("", ways),
      hasServer
        ? [panel(say("Join a table"), codeForm(say("Join"), join)), panel("", strangers)]
        : h("p", { class: "quiet" }, apart),
    ),
  );
}

async function playOnPhones() {
  const { invitation } = await import("../game/invitation.js");
  const way = await ask("play_on_phones", {});
  dialog(say("Play on phones"), [
    h("p", {}, say("On a phone that shares this network, scan the code.")),
    await invitation(async () => way),
  ]);
}
