/** A link, its QR code and a short code; and opening this machine to the home network. */

import { icon } from "../art/icons.js";
import { qrCode } from "../art/qr.js";
import { ask } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { copyButton } from "../ui/share.js";
import { button, field, menu } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";

/** @typedef {{link: string, qr: string[]}} Link */
/** @typedef {Link & {others?: Link[], code?: string, seconds?: number}} Way */

/**
 * @param {() => Promise<Way>} make
 * @param {string} note
 * @param {(minutes: number) => string} where Says where to type the code.
 */
export async function invitation(make, note = "", where = inFriends) {
  const box = h("div", { class: "invitation" });
  let expiry = 0;

  async function draw() {
    const { can_open: closed } = await ask("network", {});
    const way = await make();
    if (closed)
      return fill(
        box,
        h("p", {}, say("For now only this computer can reach the game.")),
        button([icon("phone"), say("Play on phones")], open, "primary"),
        share(way),
      );
    const shown = h("div", { class: "invitation" });
    const show = (/** @type {Link} */ chosen) => fill(shown, qrCode(chosen.qr), share(chosen));
    /** @type {[Link, string][]} */
    const addresses = [way, ...(way.others ?? [])].map((each) => [each, new URL(each.link).hostname]);
    const code = h(
      "div",
      { class: "invitation" },
      way.code && [
        h("p", {}, where((way.seconds ?? 0) / 60), ` ${note}`),
        h("b", { class: "code" }, way.code),
      ],
    );
    show(way);
    fill(
      box,
      shown,
      addresses.length > 1 &&
        field(say("Address"), menu(addresses, way, show), say("If a phone cannot connect, try another.")),
      code,
    );
    const end = Date.now() + 1000 * (way.seconds ?? Infinity);
    clearInterval(expiry);
    // A sleeping phone stops timers, so the time is looked at, and not waited for.
    expiry = setInterval(() => {
      if (box.isConnected && Date.now() < end) return;
      clearInterval(expiry);
      const expired = [
        h("p", { role: "status" }, say("The code has expired.")),
        button(say("New code"), draw),
      ];
      fill(way.code && way.link.includes(way.code) ? box : code, expired);
    }, 1000);
  }

  async function open() {
    await ask("play_on_phones", {});
    await draw();
  }

  await draw();
  return box;
}

/** @param {number} minutes */
const inFriends = (minutes) =>
  say("Or go to With friends, and type this code within {minutes} minutes.", { minutes });

/** @param {Link} way */
function share({ link }) {
  const input = h("input", { readonly: true, value: link, "aria-label": sayAs("a web address", "Link") });
  return h("div", { class: "row tight" }, input, copyButton(input));
}
