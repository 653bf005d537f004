/** Drawing a seat: its name, score, hand, pile and markers. */

import { back, face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { fill, h, upTo } from "../ui/dom.js";
import { cardName, sweepCount } from "../words/names.js";
import { say, sayAs, sayCount } from "../words/say.js";
import { cardPiece } from "./pieces.js";

/** @import { TableState } from "./state.js" */

/**
 * @param {string} label
 * @param {string} kind
 * @param {import("../ui/dom.js").Child[]} shown
 */
const marker = (label, kind, ...shown) =>
  h("span", { class: kind, role: "img", "aria-label": label, title: label }, shown);

/**
 * @param {HTMLElement} plaque
 * @param {TableState} state
 * @param {number} seat
 */
export function drawSeat(plaque, { view, board }, seat) {
  const name = view.names[seat];
  const { kind, connected, bot } = view.seats[seat];
  const pile = board.piles[seat];
  const mine = seat === view.seat;
  const ours = view.seat !== null && view.sides[seat] === view.sides[view.seat];
  const absent = kind === "person" && !connected && !view.my_seats.includes(seat) && view.winner === null;
  const total = board.totals[view.sides[seat]];
  const held = mine ? 0 : board.hand_sizes[seat];
  plaque.classList.toggle("to-move", board.turn === seat);

  // Drawing again would take the focus from a pile that has just been chosen.
  const look = JSON.stringify([name, pile, mine, absent, bot, total, held, board.dealer, board.last]);
  if (plaque.dataset.look === look) return;
  plaque.dataset.look = look;
  plaque.setAttribute("aria-label", name);

  const sweeps = pile.sweeps.slice(-3).map((card) => face(card));
  const top =
    pile.top &&
    (view.steal_from.includes(seat)
      ? cardPiece(
          view,
          pile.top,
          say("{name}: a pile, with the {card} on top", { name, card: cardName(pile.top) }),
        )
      : marker(cardName(pile.top), "top", face(pile.top)));
  fill(
    plaque,
    h("span", { class: "name", title: name }, name),
    !view.for_children && marker(sayCount("{n} point", "{n} points", total), "points", total),
    marker(
      sayCount("{n} card in hand", "{n} cards in hand", board.hand_sizes[seat]),
      "backs",
      ...upTo(held).map(back),
    ),
    h(
      "span",
      { class: "markers" },
      board.dealer === seat && marker(say("Dealer"), "chip", sayAs("the dealer's chip", "D")),
      board.last === seat &&
        marker(say("Captured last"), "chip last", sayAs("the chip for the last capture", "last")),
      ours && !mine && marker(say("Your partner"), "chip", icon("people")),
      absent && h("span", { class: "chip away" }, bot ? sayAs("a chip", "bot") : sayAs("a chip", "away")),
    ),
    h(
      "span",
      { class: `pile depth-${Math.min(Math.ceil(pile.size / 8), 3)}` },
      top || (pile.size > 0 && back()),
      sweeps.length > 0 && marker(sweepCount(pile.sweeps.length), "sweeps", ...sweeps),
      pile.size > 0 && marker(sayCount("{n} card won", "{n} cards won", pile.size), "size", pile.size),
    ),
  );
}
