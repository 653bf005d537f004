/** Cards too small for a picture: a rank over a suit. */

import { h } from "../base/dom.js";
import { pretty } from "../words/names.js";

/** @param {string} card */
export function smallCard(card) {
  const text = pretty(card);
  const shown = { "data-rank": text.slice(0, -1), "data-suit": `${text.slice(-1)}\ufe0e` };
  return h("i", { class: `small-card suit-${card[1]}`, ...shown });
}

/**
 * A row of them. The last place says if there are more than fit.
 * @param {string[]} cards
 * @param {number} room
 */
export function smallCards(cards, room = cards.length) {
  const shown = cards.length > room ? cards.slice(0, room - 1) : cards;
  const more = cards.length > room && h("i", { class: "more", "data-count": cards.length - shown.length });
  return h("span", { class: "small-cards", "aria-hidden": "true" }, shown.map(smallCard), more);
}
