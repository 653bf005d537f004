/** A link, its QR code and a short code; and on the host's page, letting other devices in. */

import { icon } from "../art/icons.js";
import { qrCode } from "../art/qr.js";
import { ask } from "../backend/api.js";
import { isHost } from "../base/browser.js";
import { fill, h } from "../base/dom.js";
import { copyButton, sendButton } from "../ui/share.js";
import { button, complain, field, menu } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";
import { lookAtTunnel, startTunnel, tunnel, tunnelNote } from "./tunnel.js";

/** @typedef {{link: string, qr: string[]}} Link */
/** @typedef {Link & {others?: Link[], code?: string, seconds?: number}} Way */

/**
 * @param {() => Promise<Way>} make
 * @param {{text?: string, note?: string, where?: (minutes: number) => string}} words `text` is sent
 *   with the link, and `where` says where to type the code.
 */
export async function invitation(make, { text, note = "", where = inFriends } = {}) {
  const box = h("div", { class: "invitation" });
  let timer = 0;
  const reach = () => tunnel.address ?? tunnel.state;

  /** @param {Link} way */
  function copying({ link }) {
    const input = h("input", { readonly: true, value: link, "aria-label": sayAs("a web address", "Link") });
    return h("div", { class: "row tight" }, input, copyButton(input));
  }

  async function draw() {
    clearInterval(timer);
    await lookAtTunnel();
    const drawnFor = reach();
    const isHomeShut = isHost && (await ask("network", {})).can_open;
    const isPending = !tunnel.address && tunnel.state !== "off";
    const way = isPending && isHomeShut ? undefined : await make();
    const code = h("div", { class: "invitation" });
    const anywhere =
      isHost && tunnel.state === "off" && button([icon("globe"), say("Invite from anywhere")], startTunnel);
    const atHome = button(
      [icon("phone"), say("Play on phones")],
      () => ask("play_on_phones", {}).then(draw),
      "primary",
    );
    if (!way) fill(box, tunnelNote());
    else if (isHomeShut && !tunnel.address)
      fill(
        box,
        h("p", {}, say("For now only this computer can reach the game.")),
        atHome,
        anywhere,
        copying(way),
      );
    else {
      fill(box, tunnelNote(), addresses(way), code, anywhere);
      fill(
        code,
        Boolean(way.code) && [
          h("p", {}, where((way.seconds ?? 0) / 60), ` ${note}`),
          h("b", { class: "code" }, way.code),
        ],
      );
    }
    const end = Date.now() + 1000 * (way?.seconds ?? Infinity);
    // A sleeping phone stops timers, so the time is looked at, and not waited for.
    timer = setInterval(() => {
      if (!box.isConnected) return clearInterval(timer);
      if (reach() !== drawnFor) return draw().catch(complain);
      const spoilt = way?.code && way.link.includes(way.code) ? box : code;
      if (Date.now() >= end && !spoilt.querySelector(".expired"))
        fill(
          spoilt,
          h("p", { role: "status", class: "expired" }, say("The code has expired.")),
          button(say("New code"), draw),
        );
    }, 500);
  }

  /** @param {Way} way */
  function addresses(way) {
    const shown = h("div", { class: "invitation" });
    const show = (/** @type {Link} */ chosen) =>
      fill(shown, sendButton({ text, url: chosen.link }, "primary"), qrCode(chosen.qr), copying(chosen));
    /** @type {[Link, string][]} */
    const all = [way, ...(way.others ?? [])].map((each) => [each, new URL(each.link).hostname]);
    show(way);
    return [
      shown,
      all.length > 1 &&
        field(say("Address"), menu(all, way, show), say("If a phone cannot connect, try another.")),
    ];
  }

  await draw();
  return box;
}

/** @param {number} minutes */
const inFriends = (minutes) =>
  say("Or go to With friends, and type this code within {minutes} minutes.", { minutes });
