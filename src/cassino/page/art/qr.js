import { h, picture } from "../base/dom.js";
import { say } from "../words/say.js";

/** @param {string[]} rows Of 0s and 1s. */
export function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 8;
  const markup = `<rect x="-4" y="-4" width="${size}" height="${size}" fill="#fff"/><path d="${squares.join("")}"/>`;
  return h(
    "div",
    { role: "img", "aria-label": say("QR code of the link") },
    picture(`-4 -4 ${size} ${size}`, markup, "qr"),
  );
}
