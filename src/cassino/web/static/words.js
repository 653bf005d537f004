/** Cards, seats and events in words. */

/** @import { Build, Happening, Seat, View } from "./types.js" */

/** @type {Record<string, string>} */
const NAMES = {
  A: "ace",
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};
const SUITS = "CDHS";
const SIGNS = "♣♦♥♠";

/** @type {Record<string, string>} */
export const REACTIONS = {
  hello: "Hello!",
  nice: "Nice one!",
  oops: "Oops!",
  wow: "Wow!",
  thanks: "Thanks!",
  good_game: "Good game!",
};

/** @param {string} card */
export const cardName = (card) => `${NAMES[card[0]] ?? card[0]} of ${NAMES[card[1]]}`;

/** @param {string} card */
export const pretty = (card) => card[0].replace("T", "10") + SIGNS[SUITS.indexOf(card[1])];

/**
 * Text with "8♣" spelt out, for a screen reader.
 * @param {string} text
 */
export const spoken = (text) =>
  text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) =>
    cardName(rank.replace("10", "T") + SUITS[SIGNS.indexOf(sign)]),
  );

/** @param {string[]} words */
export const listing = (words) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} number */
export const signed = (number) => `${number < -0.05 ? "−" : "+"}${Math.abs(number).toFixed(1)}`;

/** @typedef {{seat: number | null, my_seats?: number[], seats: Seat[], sides: number[]}} Company */

/**
 * @param {Company} view
 * @param {number} seat
 */
export const seatName = (view, seat) =>
  seat === view.seat && (view.my_seats?.length ?? 1) === 1 ? "You" : (view.seats[seat].name ?? "Open seat");

/** @param {Company} view */
export function sideNames(view) {
  return [...new Set(view.sides)].map((side) =>
    view.sides.flatMap((each, seat) => (each === side ? [seatName(view, seat)] : [])).join(" & "),
  );
}

/**
 * @param {Company} view
 * @param {number[]} totals
 */
export const standing = (view, totals) =>
  sideNames(view)
    .map((name, side) => `${name} ${totals[side]}`)
    .join(", ");

/** @param {string} name */
export const wins = (name) => `${name} ${name === "You" || name.includes(" & ") ? "win" : "wins"}`;

/**
 * @param {View} view
 * @param {Build} build
 */
export function buildName(view, build) {
  const kind = build.single ? `build of ${build.value}` : `call of ${build.value}s`;
  return `${kind}, owned by ${seatName(view, build.owner)}: ${listing(build.cards.map(cardName))}`;
}

/**
 * @param {View} view
 * @param {Happening} event
 */
export function eventText(view, event) {
  switch (event.type) {
    case "move":
      return `${seatName(view, event.seat)}: ${event.text}.`;
    case "sweep":
      return `${seatName(view, event.seat)}: a sweep!`;
    case "undo":
      return `${seatName(view, event.seat)}: move taken back.`;
    case "leftovers":
      return `${seatName(view, event.seat)} captured last, and got the leftovers: ${listing(event.cards.map(pretty))}.`;
    case "deal":
      if (event.first) return `Round ${event.round}. ${seatName(view, event.board.dealer)} dealt.`;
      return event.last ? "The last deal." : "A new deal.";
    default:
      return "The round is over.";
  }
}
