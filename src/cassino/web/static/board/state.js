/** What the table shows, apart from how it is drawn. It knows no rule. */

import { Slots } from "./slots.js";

/** @import { Action, Board, Choices, View } from "../backend/types.js" */

export class TableState {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    /** It lags behind the view while events are played back. @type {Board} */
    this.board = view;
    this.slots = new Slots();
    this.busy = true;
    /** @type {string | null} */
    this.card = null;
    /** @type {string[]} */
    this.cards = [];
    /** @type {Choices | null} */
    this.choices = null;
    /** Whether `choices` is still about an earlier selection. */
    this.asking = false;
    /** A move that leaves cards behind, waiting for a yes. @type {Action | null} */
    this.doubted = null;
    /** The cards that a move being played back involves. @type {string[]} */
    this.spotlit = [];
    this.problem = "";
    this.lastMove = "";
  }

  get canMove() {
    return !this.busy && this.view.seat !== null && this.view.turn === this.view.seat;
  }

  /** The cards that the move on offer would take, or leave behind. */
  get marked() {
    if (this.doubted) return this.leftBy(this.doubted);
    return this.choices?.take_all?.cards ?? [];
  }

  /** @param {Action} action */
  leftBy(action) {
    return action.kind === "trail" ? (this.choices?.take_all?.cards ?? []) : action.leaves;
  }

  /**
   * @param {string | null} card
   * @param {string[]} cards
   */
  select(card, cards) {
    this.card = card;
    this.cards = cards;
    this.doubted = null;
    this.problem = "";
    this.asking = card !== null || cards.length > 0;
    if (!this.asking) this.choices = null;
  }

  /** @param {string[]} piece A hand card, a table card, or all the cards of a build. */
  toggle(piece) {
    if (this.board.hand.includes(piece[0])) this.select(this.card === piece[0] ? null : piece[0], this.cards);
    else if (this.cards.includes(piece[0]))
      this.select(
        this.card,
        this.cards.filter((card) => !piece.includes(card)),
      );
    else this.select(this.card, [...this.cards, ...piece]);
  }

  /** @param {string[]} piece */
  has(piece) {
    return this.card === piece[0] || this.cards.includes(piece[0]);
  }
}
