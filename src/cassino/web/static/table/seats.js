/** Drawing a seat: its name, score, hand, pile and markers. */

import { back, face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { fill, h, upTo } from "../dom.js";
import { cardName, counted, seatName } from "../words.js";
import { cardPiece } from "./pieces.js";

/** @import { TableState } from "./state.js" */

/**
 * @param {string} label
 * @param {string} kind
 * @param {import("../dom.js").Child[]} shown
 */
const marker = (label, kind, ...shown) =>
  h("span", { class: kind, role: "img", "aria-label": label, title: label }, shown);

/**
 * @param {HTMLElement} plaque
 * @param {TableState} state
 * @param {number} seat
 */
export function drawSeat(plaque, { view, board }, seat) {
  const name = seatName(view, seat);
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
    (ours
      ? marker(cardName(pile.top), "top", face(pile.top))
      : cardPiece(view, pile.top, `${name}'s pile, with the ${cardName(pile.top)} on top`));
  fill(
    plaque,
    h("span", { class: "name", title: name }, name),
    !view.for_children && marker(counted(total, "point"), "points", total),
    marker(`${counted(board.hand_sizes[seat], "card")} in hand`, "backs", ...upTo(held).map(back)),
    h(
      "span",
      { class: "markers" },
      board.dealer === seat && marker("Dealer", "chip", "D"),
      board.last === seat && marker("Captured last", "chip last", "last"),
      ours && !mine && marker("Your partner", "chip", icon("people")),
      absent && h("span", { class: "chip away" }, bot ? "bot" : "away"),
    ),
    h(
      "span",
      { class: `pile depth-${Math.min(Math.ceil(pile.size / 8), 3)}` },
      top || (pile.size > 0 && back()),
      sweeps.length > 0 && marker(counted(pile.sweeps.length, "sweep"), "sweeps", ...sweeps),
      pile.size > 0 && marker(`${counted(pile.size, "card")} won`, "size", pile.size),
    ),
  );
}
