/** What the table shows, apart from how it is drawn. It knows no rule. */

import { Slots } from "./slots.js";

/** @import { Action, Board, Choices, TableView } from "../backend/types.js" */

export class TableState {
  /** @param {TableView} view */
  constructor(view) {
    this.view = view;
    /** It lags behind the view while events are played back. @type {Board} */
    this.board = view;
    this.slots = new Slots();
    /** The felt's width and height, kept so that drawing never waits for a layout. */
    this.room = [0, 0];
    /** Whether this player moves for every seat, as on the analysis board. */
    this.movesAll = false;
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
    /** Asks again what the selection can do, if that went unanswered. @type {(() => void) | null} */
    this.retry = null;
    /** Why the table is busy, if that is worth saying. */
    this.waiting = "";
    this.lastMove = "";
  }

  get canMove() {
    const { seat, turn } = this.view;
    return !this.busy && turn !== null && (this.movesAll || turn === seat);
  }

  /** The hand that a move would be played from. */
  get held() {
    const { hand, hands, turn } = this.board;
    return this.movesAll && turn !== null ? hands[turn] : hand;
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
    this.retry = null;
    this.asking = card !== null || cards.length > 0;
    if (!this.asking) this.choices = null;
  }

  /** @param {string[]} piece A hand card, a table card, or all the cards of a build. */
  toggle(piece) {
    if (this.held.includes(piece[0])) this.select(this.card === piece[0] ? null : piece[0], this.cards);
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
