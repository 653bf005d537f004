/** A working table: it plays views back in order, and sends the move that is chosen at it. */

import { h } from "../base/dom.js";
import { messageOf } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { Frame } from "./frame.js";
import { Gestures } from "./gestures.js";
import { allowKeys } from "./keys.js";
import { Motion } from "./motion.js";
import { prepareFaces } from "./pieces.js";
import { Playback } from "./playback.js";
import { Remarks } from "./remarks.js";
import { tell, tellTurn } from "./speech.js";
import { TableState } from "./state.js";

/** @import { Choices, GameEvent, TableView } from "../backend/types.js" */
/** @import { Past } from "./state.js" */

/**
 * What stands behind a table: a game, an exercise or an analysis.
 * @typedef {object} Host
 * @property {(card: string, cards: string) => Promise<Choices>} choices
 * @property {(move: string) => Promise<unknown>} play It calls `show` with what follows.
 * @property {() => void} [score] The score has been tapped.
 * @property {(view: TableView, round: number) => Promise<void>} [roundEnded]
 * @property {(view: TableView) => void} [settled] The table has caught up with the view.
 */

export class Stage {
  /** @type {(TableView | Past)[]} */
  #queue = [];
  caughtUp = Promise.resolve();
  #drawing = Promise.resolve();
  #acting = false;
  #sending = false;
  #isTurnNew = false;
  /** What has been dealt since the last turn was announced. */
  #untold = { table: true, hand: true };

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
    const frame = new Frame(state, {
      press: (action) => this.gestures.press(action),
      replay: (past) => this.#acting || this.#sending || this.#enqueue(past),
      score: host.score,
    });
    this.state = state;
    this.frame = frame;
    this.motion = new Motion(frame.air);
    this.remarks = new Remarks(frame);
    this.playback = new Playback(frame, this.motion);
    /** @type {Gestures} */
    this.gestures = new Gestures(this);
    root.replaceChildren(frame.root);

    const skip = () => this.#acting && this.motion.skip();
    frame.root.addEventListener("pointerdown", skip);
    prepareFaces(view, left);
    allowKeys(this.gestures, skip, left);
    frame.draw();
    state.room = [frame.felt.clientWidth, frame.felt.clientHeight];
    state.layout = { ...state.layout, cells: new Map() }; // that drawing had no room to go by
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
    return this.#enqueue(view);
  }

  /**
   * Take in events that are not to be acted out, so that each card lies where it did.
   * @param {GameEvent[]} events
   */
  pass(events) {
    for (const event of events) {
      this.#note(event);
      if ("board" in event) this.state.board = event.board;
      this.state.arrange();
    }
    this.frame.draw();
  }

  /**
   * If an answer is slow to come, say why.
   * @template T
   * @param {Promise<T>} answer
   */
  async waitingFor(answer, why = say("The coach is getting ready…"), patience = 1200) {
    const show = (/** @type {string} */ text) => {
      if (this.state.waiting === text) return;
      this.state.waiting = text;
      this.frame.draw();
    };
    const timer = setTimeout(show, patience, why);
    return answer.finally(() => {
      clearTimeout(timer);
      show("");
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
    this.gestures.select(card, cards);
  }

  /** Over a few frames, so that none is long. */
  redraw() {
    this.#drawing = this.motion.spread(this.frame.steps());
    return this.#drawing;
  }

  /** @param {string} move */
  async play(move) {
    const { state } = this;
    this.#sending = state.busy = true;
    state.problem = "";
    this.redraw();
    try {
      await this.host.play(move);
    } catch (error) {
      state.problem = messageOf(error);
      tell(state.problem);
    }
    this.#sending = false;
    if (this.#acting) return;
    state.busy = false;
    await this.redraw();
    if (state.canMove) this.#focusHand();
  }

  /** @param {TableView | Past} next */
  #enqueue(next) {
    this.#queue.push(next);
    if (!this.#acting) this.caughtUp = this.#run();
    return this.caughtUp;
  }

  async #run() {
    const { state } = this;
    let changed = state.busy && !this.#sending;
    this.#acting = true;
    for (let next = this.#queue.shift(); next && !this.left.aborted; next = this.#queue.shift()) {
      if ("before" in next) {
        state.busy = true;
        this.gestures.reset();
        await this.playback.again(next).catch((error) => this.#stumble(error));
        continue;
      }
      const moment = (/** @type {TableView} */ { seat, ply, hand, loose }) =>
        String([seat, ply, hand, loose]);
      if (next.events.length || moment(next) !== moment(state.view)) {
        changed = state.busy = true;
        this.gestures.reset();
      }
      if (next.seat !== state.view.seat) this.#untold.hand = true;
      state.view = next;
      for (const nth of next.events.keys()) await this.#act(next, nth);
      state.board = next;
    }
    this.#acting = this.motion.skipping = false;
    if (this.left.aborted) return;
    state.busy = this.#sending && !changed;
    this.#isTurnNew ||= changed;
    await this.redraw();
    if (this.#acting || this.left.aborted) return;
    if (this.#isTurnNew && state.canMove && state.held.length) {
      this.#isTurnNew = false;
      tellTurn(state, this.#untold);
      this.#untold = { table: false, hand: state.movesAll };
      this.#focusHand();
    }
    this.host.settled?.(state.view);
  }

  /**
   * @param {TableView} view
   * @param {number} nth
   */
  async #act(view, nth) {
    await this.#drawing;
    if (this.left.aborted) return;
    const [event, next] = view.events.slice(nth);
    this.#note(event);
    tell(event.said);
    await this.motion.nextFrame();
    await this.playback.act(event, next).catch((error) => this.#stumble(error));
    if (!this.motion.skipping) this.remarks.on(event);
    if (event.type === "round_end") {
      await this.motion.pause(400);
      if (!this.left.aborted) await this.host.roundEnded?.(view, event.round);
      this.motion.skipping = false;
    }
  }

  /**
   * A fault in acting something out must not hold up the game.
   * @param {unknown} error
   */
  #stumble(error) {
    reportError(error);
    this.playback.clear();
    this.state.board = this.state.view;
  }

  /** @param {GameEvent} event */
  #note(event) {
    const side = "seat" in event ? ` side-${this.state.view.sides[event.seat]}` : "";
    this.frame.log.append(h("li", { class: event.type + side }, event.said));
    this.state.remember(event);
    if (event.type === "deal" || event.type === "undo") this.#untold.hand = true;
    if (event.type === "deal" && event.first) this.#untold.table = true;
  }

  /** Unless the player has put the focus somewhere. */
  #focusHand() {
    if (document.activeElement?.contains(this.frame.root))
      this.frame.piecesWith(this.state.held)[0]?.focus({ preventScroll: true });
  }
}
