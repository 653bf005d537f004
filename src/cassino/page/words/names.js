/** Cards, builds, scores and reactions in words. */

import { allOf, say, sayAs, sayCount } from "./say.js";

/** @import { Build, TableView } from "../backend/types.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
const SIGNS = "♣♦♥♠";

/** @returns {Record<string, string>} */
export const reactions = () => ({
  hello: say("Hello!"),
  nice: say("Nice one!"),
  oops: say("Oops!"),
  wow: say("Wow!"),
  thanks: say("Thanks!"),
  good_game: say("Good game!"),
});

/** @param {string} card */
export function cardName([letter, suit]) {
  const named = { A: say("ace"), T: "10", J: say("jack"), Q: say("queen"), K: say("king") };
  const rank = named[/** @type {"A"} */ (letter)] ?? letter;
  if (suit === "C") return say("{rank} of clubs", { rank });
  if (suit === "D") return say("{rank} of diamonds", { rank });
  return suit === "H" ? say("{rank} of hearts", { rank }) : say("{rank} of spades", { rank });
}

/** @param {string} card */
export const pretty = (card) => card[0].replace("T", "10") + SIGNS[SUITS.indexOf(card[1])];

/**
 * Text with "8♣" spelt out, for a screen reader. A card's sign is the same in every language.
 * @param {string} text
 */
export const spoken = (text) =>
  text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) =>
    cardName(rank.replace("10", "T") + SUITS[SIGNS.indexOf(sign)]),
  );

/** @param {number} count */
export const cardCount = (count) => sayCount("{n} card", "{n} cards", count);

/** @param {number} count */
export const spadeCount = (count) => sayCount("{n} spade", "{n} spades", count);

/** @param {number} count */
export const sweepCount = (count) => sayCount("{n} sweep", "{n} sweeps", count);

/**
 * @param {Pick<TableView, "side_names">} view
 * @param {number[]} totals
 */
export const standing = (view, totals) =>
  view.side_names
    .map((name, side) => sayAs("a score", "{name}: {points}", { name, points: totals[side] }))
    .join(" · ");

/**
 * @param {TableView} view
 * @param {Build} build
 */
export function buildName(view, { single, value, owner, cards }) {
  const facts = { value, name: view.names[owner], cards: allOf(cards.map(cardName)) };
  return single
    ? say("a build of {value}, owned by {name} ({cards})", facts)
    : say("a call of {value}s, owned by {name} ({cards})", facts);
}
