/** Drawing a seat: who sits there, their score and hand, and what they have won this round. */

import { face } from "../art/deck.js";
import { botFace } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { h, upTo } from "../base/dom.js";
import { cardName, pretty, sweepCount } from "../words/names.js";
import { say, sayAs, sayCount } from "../words/say.js";
import { seatMarks } from "./marks.js";
import { cardPiece, reconcile } from "./pieces.js";

/** @import { Pile } from "../backend/types.js" */
/** @import { TableState } from "./state.js" */

/**
 * @param {string} label
 * @param {string} kind
 * @param {import("../base/dom.js").Child[]} shown
 */
const marker = (label, kind, ...shown) =>
  h("span", { class: kind, role: "img", "aria-label": label, title: label }, shown);

const smallBack = () => h("i", { class: "small-back" });

/** @param {Pile} pile */
function trophies({ prizes, sweeps }) {
  const aces = prizes.filter((card) => card[0] === "A").length;
  const times = (/** @type {number} */ count) => count > 1 && h("small", {}, `×${count}`);
  return [
    ...prizes
      .filter((card) => card[0] !== "A")
      .sort()
      .map((card) => marker(cardName(card), `trophy suit-${card[1]}`, pretty(card))),
    aces > 0 && marker(sayCount("an ace", "{n} aces", aces), "trophy", "A", times(aces)),
    sweeps.length > 0 &&
      marker(sweepCount(sweeps.length), "trophy swept", icon("sweep"), times(sweeps.length)),
  ];
}

/**
 * Each part is drawn again only when what it shows has changed. That keeps frames short, and leaves
 * the focus on a pile that has just been chosen.
 * @param {HTMLElement} plaque
 * @param {TableState} state
 * @param {number} seat
 */
export function drawSeat(plaque, { view, board, movesAll }, seat) {
  const name = view.names[seat];
  const { kind, connected, away, bot } = view.seats[seat];
  const pile = board.piles[seat];
  const mine = seat === view.seat;
  const total = board.totals[view.sides[seat]];
  const shown = mine ? [] : (board.hands[seat] ?? []);
  const held = board.hand_sizes[seat];
  const isStolen = view.steal_from.includes(seat);
  const isPlayed = movesAll && board.turn === seat;
  const level = view.seats[seat].level;
  const chips = {
    dealer: board.dealer === seat,
    last: board.last === seat,
    partner: !mine && view.seat !== null && view.sides[seat] === view.sides[view.seat],
    absent: kind === "person" && (away || !connected) && !view.my_seats.includes(seat) && view.turn !== null,
  };

  const who = () => {
    plaque.setAttribute("aria-label", name);
    const words = h(
      "span",
      { class: "name", title: name },
      h("b", {}, name),
      level !== name && level && h("small", {}, level),
    );
    return h("span", { class: "who" }, kind === "bot" && botFace(bot, seat), words);
  };
  const points = () => {
    const made = marker(sayCount("{n} point", "{n} points", total), "points", total);
    made.hidden = view.for_children && view.target === 1;
    return made;
  };
  const openCard = (/** @type {string} */ card) =>
    isPlayed ? cardPiece(view, card) : marker(cardName(card), "held", face(card));
  const hand = () =>
    shown.length
      ? h("span", { class: "backs open" }, shown.map(openCard))
      : marker(
          sayCount("{n} card in hand", "{n} cards in hand", held),
          "backs",
          ...upTo(mine ? 0 : held).map(smallBack),
        );
  const markers = () =>
    h(
      "span",
      { class: "markers" },
      seatMarks(view, seat),
      trophies(pile),
      chips.dealer && marker(say("Dealer"), "chip", sayAs("the dealer's chip", "D")),
      chips.last && marker(say("Captured last"), "chip last", sayAs("the chip for the last capture", "last")),
      chips.partner && marker(say("Your partner"), "chip", icon("people")),
      chips.absent &&
        h("span", { class: "chip away" }, bot ? sayAs("a chip", "bot") : sayAs("a chip", "away")),
    );
  const top = (/** @type {string} */ card) =>
    isStolen
      ? cardPiece(view, card, say("{name}: a pile, with the {card} on top", { name, card: cardName(card) }))
      : marker(cardName(card), "top", face(card));
  const won = () =>
    h(
      "span",
      { class: `pile depth-${Math.min(Math.ceil(pile.size / 8), 3)}` },
      pile.top ? top(pile.top) : pile.size > 0 && smallBack(),
      pile.size > 0 && marker(sayCount("{n} card won", "{n} cards won", pile.size), "size", pile.size),
    );

  plaque.classList.toggle("to-move", board.turn === seat);
  reconcile(plaque, [
    [JSON.stringify(["who", name, level, kind, bot]), who],
    [`points ${total}`, points],
    [`hand ${[mine, held, isPlayed, shown]}`, hand],
    [
      JSON.stringify([
        pile.prizes,
        pile.sweeps,
        chips,
        bot,
        view.seats[seat],
        view.turn === seat && view.deadline,
      ]),
      markers,
    ],
    [`pile ${[pile.size, pile.top, isStolen, name]}`, won],
  ]);
}
