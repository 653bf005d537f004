/** A small table with people round it. */

import { h } from "../base/dom.js";
import { face } from "./deck.js";
import { portrait } from "./faces.js";

/** @import { Sitter } from "./faces.js" */

export const fan = () =>
  h(
    "div",
    { class: "fan" },
    ["2S", "QH", "KC", "TD"].map((card) => face(card)),
  );

/**
 * @param {Sitter | null} sitter Null for an open one.
 * @param {number} side
 */
export const chair = (sitter, side) =>
  h("span", { class: `chair side-${side}` }, sitter && portrait(sitter, side));

/** @param {{sitter: Sitter | null, side: number}[]} seats */
export function company(seats) {
  const faces = seats.map(({ sitter, side }, nth) => {
    const drawn = chair(sitter, side);
    const angle = 2 * Math.PI * (nth / seats.length + (seats.length % 2 ? 0 : 0.5 / seats.length));
    Object.assign(drawn.style, {
      left: `${50 - 50 * Math.sin(angle)}%`,
      top: `${50 + 48 * Math.cos(angle)}%`,
    });
    return drawn;
  });
  return h("div", { class: "company", "aria-hidden": "true" }, fan(), faces);
}
