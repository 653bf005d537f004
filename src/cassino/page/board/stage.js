/** A working table: it plays views back in order, and turns taps into a move. */

import { announce, h } from "../base/dom.js";
import { settings } from "../ui/settings.js";
import { messageOf } from "../ui/widgets.js";
import { cardName, spoken } from "../words/names.js";
import { allOf, say } from "../words/say.js";
import { message } from "./bar.js";
import { allowDragging } from "./drag.js";
import { Frame } from "./frame.js";
import { allowKeys } from "./keys.js";
import { Motion } from "./motion.js";
import { cardsOf, pieceAt } from "./pieces.js";
import { Playback } from "./playback.js";
import { TableState } from "./state.js";

/** @import { Action, Choices, GameEvent, TableView } from "../backend/types.js" */

/**
 * What stands behind a table: a game, an exercise or an analysis.
 * @typedef {object} Host
 * @property {(card: string, cards: string) => Promise<Choices>} [choices]
 * @property {(move: string) => Promise<unknown>} [play] It calls `show` with what follows.
 * @property {(view: TableView, round: number) => Promise<void>} [roundEnded]
 * @property {(view: TableView) => void} [settled] The table has caught up with the view.
 */

export class Stage {
  /** @type {TableView[]} */
  #queue = [];
  #running = Promise.resolve();
  #acting = false;
  #sending = false;
  #question = 0;

  /**
   * @param {HTMLElement} root
   * @param {TableView} view
   * @param {Host} host
   * @param {AbortSignal} left
   */
  constructor(root, view, host, left) {
    this.host = host;
    this.left = left;
    const state = new TableState(view);
    const frame = new Frame(state, (action) => this.#press(action));
    this.state = state;
    this.frame = frame;
    this.motion = new Motion(frame.air);
    this.playback = new Playback(frame, this.motion);
    root.replaceChildren(frame.root);

    const skip = () => this.#acting && this.motion.skip();
    frame.root.addEventListener("pointerdown", skip);
    frame.root.addEventListener("click", (event) => this.#tap(pieceAt(event.target)));
    allowDragging(
      frame.root,
      () => state.canMove,
      (pieces) => this.#drop(pieces),
    );
    allowKeys(frame, () => (state.canMove ? this.select(null, []) : skip()), left);
    state.room = [frame.felt.clientWidth, frame.felt.clientHeight];
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      state.room = [contentRect.width, contentRect.height];
      frame.draw();
    });
    resizing.observe(frame.felt);
    left.addEventListener("abort", () => {
      resizing.disconnect();
      this.motion.skip();
    });
  }

  /**
   * Act out the view's events, after any that are still waiting.
   * @param {TableView} view
   */
  show(view) {
    this.#queue.push(view);
    if (!this.#acting) this.#running = this.#run();
    return this.#running;
  }

  /**
   * Put an event in the log.
   * @param {GameEvent} event
   */
  note(event) {
    const text = event.said;
    if (event.type === "move" || event.type === "undo") this.state.lastMove = text;
    this.frame.log.append(h("li", { class: event.type }, text));
    if (event.type === "deal" && event.first) this.state.lastMove = "";
    return text;
  }

  /**
   * If an answer that needs the coach is slow to come, say why.
   * @template T
   * @param {Promise<T>} answer
   */
  async waitingFor(answer) {
    const tell = (/** @type {string} */ text) => {
      this.state.waiting = text;
      this.frame.draw();
    };
    const timer = setTimeout(tell, 1200, say("The coach is getting ready…"));
    return answer.finally(() => {
      clearTimeout(timer);
      tell("");
    });
  }

  /** The back end answers again: forget what went wrong, and ask again about any selection. */
  recovered() {
    if (this.state.problem) this.select(this.state.card, this.state.cards);
  }

  /**
   * @param {string | null} card
   * @param {string[]} cards
   */
  select(card, cards) {
    this.state.select(card, cards);
    this.#ask();
  }

  async #run() {
    const { state, frame } = this;
    let changed = state.busy && !this.#sending;
    this.#acting = true;
    for (let view = this.#queue.shift(); view && !this.left.aborted; view = this.#queue.shift()) {
      const moment = (/** @type {TableView} */ { seat, ply, hand }) => String([seat, ply, hand]);
      if (view.events.length || moment(view) !== moment(state.view)) {
        changed = state.busy = true;
        this.#question++;
        state.select(null, []);
      }
      state.view = view;
      for (const event of view.events) await this.#act(view, event);
      state.board = view;
    }
    this.#acting = this.motion.skipping = false;
    if (this.left.aborted) return;
    state.busy = this.#sending && !changed;
    frame.draw();
    if (changed && state.canMove) this.#beginTurn();
    this.host.settled?.(state.view);
  }

  /**
   * @param {TableView} view
   * @param {GameEvent} event
   */
  async #act(view, event) {
    if (this.left.aborted) return;
    announce(spoken(this.note(event)));
    this.frame.draw();
    await this.motion.nextFrame();
    await this.playback.act(event);
    if (event.type === "round_end") {
      await this.motion.pause(400);
      if (!this.left.aborted) await this.host.roundEnded?.(view, event.round);
      this.motion.skipping = false;
    }
  }

  #beginTurn() {
    const { loose, builds } = this.state.board;
    const hand = this.state.held;
    const table = [...loose.map(cardName), ...builds.map(({ value }) => say("the {value}-build", { value }))];
    const facts = { table: allOf(table), hand: allOf(hand.map(cardName)) };
    announce(
      table.length
        ? say("Your turn. Table: {table}. Hand: {hand}.", facts)
        : say("Your turn. The table is empty. Hand: {hand}.", facts),
    );
    this.#focusHand();
  }

  /** Unless the player has put the focus somewhere. */
  #focusHand() {
    if (document.activeElement?.contains(this.frame.root))
      this.frame.piecesWith(this.state.held)[0]?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | null} piece */
  #tap(piece) {
    const { state } = this;
    if (!piece || !state.canMove || !this.#isInPlay(piece)) return;
    const cards = cardsOf(piece);
    // For children, one card of a match stands for all of it.
    const whole = state.view.for_children && !state.has(cards) && state.marked.includes(cards[0]);
    if (whole) state.select(state.card, state.marked);
    else if (state.view.for_children && state.held.includes(cards[0]) && state.card)
      state.select(state.has(cards) ? null : cards[0], []);
    else state.toggle(cards);
    this.#ask();
  }

  /**
   * While another seat's move is being tried, one's own hand is not.
   * @param {HTMLElement} piece
   */
  #isInPlay(piece) {
    return !this.frame.hand.contains(piece) || this.state.view.turn === this.state.view.seat;
  }

  /** @param {string[][]} pieces */
  #drop(pieces) {
    if (!this.state.canMove) return;
    for (const piece of pieces) if (!this.state.has(piece)) this.state.toggle(piece);
    this.#ask();
  }

  async #ask() {
    const { state, frame } = this;
    const question = ++this.#question;
    frame.draw();
    if (!state.asking) return;
    let choices = null;
    let problem = "";
    try {
      choices = (await this.host.choices?.(state.card ?? "", state.cards.join(","))) ?? null;
    } catch (error) {
      problem = messageOf(error);
    }
    if (question !== this.#question) return;
    Object.assign(state, { choices, problem, retry: problem ? () => this.recovered() : null, asking: false });
    frame.draw();
    const offers = [...frame.actions.children].map((offer) => offer.textContent ?? "");
    announce(
      spoken(
        `${message(state)} ${offers.length ? say("Buttons: {buttons}.", { buttons: allOf(offers) }) : ""}`,
      ),
    );
  }

  /** @param {Action | null} action */
  async #press(action) {
    const { state, frame } = this;
    if (!state.canMove || state.asking) return;
    if (!action || (settings.confirm && !state.doubted && state.leftBy(action).length)) {
      state.doubted = action;
      frame.draw();
      announce(spoken(message(state)));
      return frame.actions.querySelector("button")?.focus();
    }
    this.#sending = state.busy = true;
    state.problem = "";
    frame.draw();
    try {
      await this.host.play?.(action.move);
    } catch (error) {
      state.problem = messageOf(error);
      announce(spoken(state.problem));
    }
    this.#sending = false;
    if (!this.#acting) state.busy = false;
    frame.draw();
    if (state.canMove) this.#focusHand();
  }
}
