/** One move on a small table: what was played and what was better, both marked on the cards. */

import { face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { smallCards } from "../art/small.js";
import { h } from "../base/dom.js";
import { cardName } from "../words/names.js";
import { allOf, say } from "../words/say.js";

/** @import { Moment } from "../backend/types.js" */

const sign = (/** @type {boolean} */ isGood) =>
  h("span", { class: `sign ${isGood ? "good" : "bad"}` }, icon(isGood ? "tick" : "close"));

/**
 * @param {Moment} moment
 * @param {{hand: string, played: string, to?: string}} whose Headings that name the mover, whom the coach calls you.
 */
export function drawMoment(
  { hand, table, builds, played, better, says, against, in_favour: inFavour },
  whose,
) {
  const [good, bad] = better ? [better.cards, played.cards] : [played.cards, []];
  /**
   * @param {string[]} cards
   * @param {Element[]} drawn
   */
  const piece = (cards, ...drawn) => {
    const signs = [bad.includes(cards[0]) && sign(false), good.includes(cards[0]) && sign(true)];
    const kind = signs[1] ? "good" : signs[0] ? "bad" : "aside";
    const label = allOf(cards.map(cardName));
    return h("span", { class: `laid ${kind}`, role: "img", "aria-label": label }, drawn, signs);
  };
  const singles = (/** @type {string[]} */ cards) => cards.map((card) => piece([card], face(card)));
  const built = builds.map(({ cards, value }) =>
    piece(cards, h("span", { class: "built" }, smallCards(cards, 4), h("b", {}, value))),
  );
  const row = (/** @type {string} */ name, /** @type {Element[]} */ pieces) =>
    h(
      "figure",
      {},
      h("figcaption", {}, name),
      h("div", {}, pieces.length ? pieces : say("The table is empty.")),
    );
  const line = (/** @type {boolean} */ isGood, /** @type {string} */ name, /** @type {string} */ text) =>
    h("p", { class: "line" }, sign(isGood), h("span", {}, h("b", {}, name), " ", text));
  const rest = better
    ? [
        against && line(false, say("The move played:"), against),
        inFavour && line(true, say("The better move:"), inFavour),
      ]
    : [inFavour && h("p", {}, inFavour)];
  return [
    h(
      "div",
      { class: "small-table" },
      row(say("Table"), [...singles(table), ...built]),
      row(whose.hand, singles(hand)),
    ),
    line(!better, whose.played, played.words),
    h("p", { class: "says-why" }, whose.to && `${whose.to} `, says),
    better && line(true, say("Better:"), better.words),
    rest.some(Boolean) && h("details", {}, h("summary", {}, say("Why?")), h("div", { class: "stack" }, rest)),
  ];
}
