/** A line of shares from 0 to 1. */

import { asMarkup, h, picture } from "../base/dom.js";

/**
 * @param {number[]} shares
 * @param {string} caption
 * @param {[number, string][]} marks Places in `shares` to rule and label.
 * @param {(share: number) => string} named
 * @param {number} base The share that the shading starts from.
 */
export function plot(shares, caption, marks = [], named = (share) => `${100 * share}%`, base = 0.5) {
  const values = shares.length === 1 ? [shares[0], shares[0]] : shares;
  const x = (/** @type {number} */ place) => 38 + (316 * place) / (values.length - 1);
  const y = (/** @type {number} */ share) => 130 - 120 * share;
  const line = values.map((share, place) => `${x(place)},${y(share)}`).join(" ");
  const levels = [0, 0.5, 1].map(
    (share) =>
      `<path class="rule" d="M38 ${y(share)}H354"/><text x="33" y="${y(share) + 4}" text-anchor="end">${asMarkup(named(share))}</text>`,
  );
  const rules = marks.map(
    ([place, label]) =>
      `<path class="rule" d="M${x(place)} 10V134"/><text x="${x(place)}" y="146">${asMarkup(label)}</text>`,
  );
  const markup = `${levels.join("")}${rules.join("")}<polygon points="38,${y(base)} ${line} 354,${y(base)}"/><polyline points="${line}"/>`;
  return h("figure", {}, picture("0 0 360 150", markup, "plot"), h("figcaption", {}, caption));
}
