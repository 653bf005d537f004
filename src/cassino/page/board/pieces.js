/** Drawing the things that can be chosen: hand cards, loose cards, builds and the tops of piles. */

import { face } from "../art/deck.js";
import { h } from "../base/dom.js";
import { buildName, cardName, RANKS, SUITS } from "../words/names.js";
import { say, sayAs, sayCount } from "../words/say.js";

/** @import { Build, TableView } from "../backend/types.js" */
/** @import { TableState } from "./state.js" */

/**
 * @param {TableView} view
 * @param {string} card
 */
export const pointsOf = (view, card) => view.card_points[4 * RANKS.indexOf(card[0]) + SUITS.indexOf(card[1])];

/** @param {Element} piece */
export const cardsOf = (piece) => (piece.getAttribute("data-cards") ?? "").split(" ");

/** @param {EventTarget | null} target */
export const pieceAt = (target) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(".piece")) : null;

/**
 * @param {TableView} view
 * @param {string} card
 */
export function cardPiece(view, card, label = cardName(card)) {
  const points = pointsOf(view, card);
  const name = points
    ? sayCount("{card}, worth {n} point", "{card}, worth {n} points", points, { card: label })
    : label;
  return piece([card], name, "", [face(card, points)]);
}

/**
 * @param {string[]} cards
 * @param {string} name For a screen reader.
 * @param {string} kind
 * @param {Element[]} drawn
 */
function piece(cards, name, kind, drawn) {
  const attributes = { type: "button", class: `piece ${kind}`, "data-cards": cards.join(" ") };
  return h("button", attributes, drawn, h("span", { class: "unseen" }, name));
}

/**
 * @param {TableView} view
 * @param {Build} build
 */
function buildPiece(view, build) {
  const ours = view.seat !== null && view.sides[build.owner] === view.sides[view.seat];
  const fan = build.cards.map((card, index) => {
    const drawn = face(card, pointsOf(view, card));
    drawn.style.setProperty("--at", String(index / (build.cards.length - 1) - 0.5));
    return drawn;
  });
  const badge = h(
    "span",
    { class: `badge ${ours ? "ours" : "theirs"}`, "aria-hidden": "true" },
    h("b", {}, build.single ? build.value : sayAs("a call's badge", "{value}s", { value: build.value })),
    h("span", {}, view.names[build.owner]),
  );
  return piece(build.cards, buildName(view, build), build.single ? "build" : "build call", [...fan, badge]);
}

/**
 * Make the box hold just these things. Those that stay keep their elements, and so the focus.
 * @param {HTMLElement} box
 * @param {[string, () => HTMLElement][]} wanted All that each one's look depends on, and how to draw it.
 */
export function reconcile(box, wanted) {
  const children = /** @type {HTMLElement[]} */ ([...box.children]);
  const present = new Map(children.map((piece) => [piece.dataset.look, piece]));
  const pieces = wanted.map(([look, draw]) => {
    if (present.has(look)) return /** @type {HTMLElement} */ (present.get(look));
    const piece = draw();
    piece.dataset.look = look;
    return piece;
  });
  for (const piece of children) if (!pieces.includes(piece)) piece.remove();
  for (const [index, piece] of pieces.entries()) {
    if (box.children[index] !== piece) box.insertBefore(piece, box.children[index] ?? null);
  }
  return pieces;
}

/**
 * @param {TableView} view
 * @param {string[]} cards
 * @returns {[string, () => HTMLElement][]}
 */
const single = (view, cards) => cards.map((card) => [card, () => cardPiece(view, card)]);

/**
 * @param {HTMLElement} hand
 * @param {TableState} state
 */
export const drawHand = (hand, { view, board }) => reconcile(hand, single(view, board.hand));

/**
 * The slot of each loose card, then of each build.
 * @param {TableState} state
 */
export const placePieces = ({ board, slots }) =>
  slots.assign([...board.loose.map((card) => [card]), ...board.builds.map((build) => build.cards)]);

/**
 * @param {HTMLElement} felt
 * @param {TableState} state
 */
export function drawFelt(felt, state) {
  const { view, board, slots, room } = state;
  /** @type {[string, () => HTMLElement][]} */
  const builds = board.builds.map((build) => [
    JSON.stringify([build, view.seat, view.names[build.owner]]),
    () => buildPiece(view, build),
  ]);
  const pieces = reconcile(felt, [...single(view, board.loose), ...builds]);
  const places = placePieces(state);
  const { card, across, cells } = slots.grid(Math.max(room[0] - 8, 0), Math.max(room[1] - 8, 0));
  felt.style.setProperty("--card", `${card}px`);
  felt.style.setProperty("--cell", `${across}px`);
  for (const [index, piece] of pieces.entries()) {
    const { x, y } = cells[places[index]];
    piece.style.transform = `translate(-50%, -50%) translate(${x}px, ${y}px)`;
  }
}

/**
 * Show on each piece what the selection makes of it.
 * @param {HTMLElement} root
 * @param {TableState} state
 */
export function markPieces(root, state) {
  const { choices, marked } = state;
  for (const piece of root.querySelectorAll(".piece")) {
    const cards = cardsOf(piece);
    const chosen = state.has(cards);
    const usable = choices?.usable.includes(cards[0]) ?? false;
    const inQuestion =
      choices !== null &&
      choices.usable.length > 0 &&
      state.held.includes(cards[0]) === (state.card === null);
    piece.setAttribute("aria-pressed", String(chosen));
    piece.setAttribute("aria-disabled", String(!state.canMove));
    piece.classList.toggle("usable", usable && !chosen);
    piece.classList.toggle("marked", marked.includes(cards[0]) && !chosen);
    piece.classList.toggle("idle", inQuestion && !usable && !chosen && !marked.includes(cards[0]));
    piece.classList.toggle("spotlit", state.spotlit.includes(cards[0]));
    if (usable && !chosen) piece.setAttribute("aria-description", say("can be used"));
    else piece.removeAttribute("aria-description");
  }
}
