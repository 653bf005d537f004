/** A link, its QR code and a short code; and opening this machine to the home network. */

import { get, post } from "../api.js";
import { icon } from "../art/icons.js";
import { qrCode } from "../art/qr.js";
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";

/** @typedef {{link: string, qr: string[], code?: string, seconds?: number}} Way */

/**
 * @param {() => Promise<Way>} make
 * @param {string} note
 */
export async function invitation(make, note = "") {
  const box = h("div", { class: "invitation" });

  async function draw() {
    const { can_open: closed } = await get("network");
    const way = await make();
    if (closed)
      return fill(
        box,
        h("p", {}, "For now only this computer can reach the game."),
        button([icon("phone"), "Play on phones"], open, "primary"),
        share(way),
      );
    fill(
      box,
      qrCode(way.qr),
      share(way),
      way.code &&
        h(
          "p",
          {},
          "Or go to Friends and type ",
          h("b", { class: "code" }, way.code),
          ` within ${(way.seconds ?? 0) / 60} minutes. ${note}`,
        ),
    );
  }

  async function open() {
    await post("network");
    await draw();
  }

  await draw();
  return box;
}

/** @param {Way} way */
function share({ link }) {
  const input = h("input", { readonly: true, value: link, "aria-label": "Link" });
  const copy = button("Copy", () => {
    input.select();
    // The clipboard API is missing over plain HTTP.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
  return h("div", { class: "row tight" }, input, copy);
}
