/** A stored game on the table: views come from the server, and moves go to it. */

import { get, isRefusal, post, query } from "../api.js";
import { go } from "../dom.js";
import { recall, remember } from "../saved.js";
import { placePieces } from "../table/pieces.js";
import { Stage } from "../table/stage.js";
import { connect } from "./connection.js";
import { showCount } from "./count.js";
import { cover } from "./cover.js";
import { Notices } from "./notices.js";
import { Tools } from "./tools.js";

/** @import { View } from "../types.js" */

const MOST_REPLAYED = 8; // plies: anything missed before these goes straight to the log

export class LiveGame {
  #line = new AbortController();
  #counted = false;
  #covered = false;
  #lastRematch;

  /**
   * @param {HTMLElement} root
   * @param {View} view With all its events.
   * @param {AbortSignal} left
   */
  constructor(root, view, left) {
    this.id = view.id;
    this.seat = view.seat;
    this.ply = view.ply;
    this.left = left;
    this.#lastRematch = view.rematch;
    this.stage = new Stage(
      root,
      view,
      {
        choices: (card, cards) => get(`tables/${this.id}/selection`, { card, cards, seat: this.seat }),
        play: (move) => this.#send("moves", { move, ply: this.view.ply }),
        roundEnded: (now, round) => this.#count(now, round),
        settled: (now) => this.#settled(now),
      },
      left,
    );
    this.notices = new Notices(this);
    this.tools = new Tools(this);
    left.addEventListener("abort", () => this.#line.abort());
    this.#catchUp(view);
    this.#connect();
  }

  get view() {
    return this.stage.state.view;
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  ask(route, body = {}) {
    return post(query(`tables/${this.id}/${route}`, { seat: this.seat }), body);
  }

  async undo() {
    // A bot's reply may cross with the request, and is then taken back as well.
    for (let tries = 0; tries < 4 && !(await this.#send("undo", { ply: this.ply })); tries++);
  }

  /**
   * False if the table had moved on.
   * @param {"moves" | "undo"} route
   * @param {object} body
   */
  async #send(route, body) {
    const { seat } = this;
    let view;
    let accepted = true;
    try {
      view = await this.ask(route, body);
    } catch (error) {
      if (!isRefusal(error, "stale", "not_your_turn")) throw error;
      accepted = false;
      view = await get(`tables/${this.id}`, { since: this.ply, seat });
    }
    if (seat === this.seat) this.#receive(view); // a shared device may have been passed on
    return accepted;
  }

  /**
   * Log what this browser has seen before, and act out what it missed.
   * @param {View} view
   */
  #catchUp(view) {
    const fresh = view.ply < view.seats.length ? -1 : view.ply;
    const seen = Math.max(
      recall("seen", /** @type {Record<string, number>} */ ({}))[this.id] ?? fresh,
      view.ply - MOST_REPLAYED,
    );
    const { state, frame } = this.stage;
    if (seen < 0) state.board = { ...view, hand: [], loose: [], builds: [] };
    for (const event of view.events.filter(({ ply }) => ply <= seen)) {
      this.stage.note(event);
      if (!("board" in event)) continue;
      state.board = event.board;
      if (event.type === "deal") state.slots.loosen();
      placePieces(state); // so that a reload leaves each card where it was
    }
    frame.draw();
    this.stage.show({ ...view, events: view.events.filter(({ ply }) => ply > seen) });
  }

  #connect() {
    this.#line.abort();
    this.#line = new AbortController();
    if (this.left.aborted) return;
    connect(
      this.id,
      () => ({ since: this.ply, seat: this.seat }),
      {
        view: (view) => this.#receive(view),
        online: (online) => this.notices.setOnline(online),
      },
      this.#line.signal,
    );
  }

  /**
   * A change comes both as the answer to a move and over the socket, in either order.
   * @param {View} view
   */
  #receive(view) {
    this.notices.showReactions(view);
    if (view.rematch && !this.#lastRematch) return go(`table/${view.rematch}`);
    if (view.ply < this.ply) return;
    const events = view.events.filter(({ ply }) => ply > this.ply);
    this.ply = view.ply;
    this.seat = view.seat;
    this.stage.show({ ...view, events });
  }

  /**
   * @param {View} view
   * @param {number} round
   */
  #count(view, round) {
    this.#counted ||= view.rounds[round - 1].winner !== null;
    return showCount(view, round);
  }

  /** @param {View} view */
  #settled(view) {
    const others = Object.entries(recall("seen", {})).filter(([id]) => id !== this.id);
    remember("seen", Object.fromEntries([...others.slice(-30), [this.id, view.ply]]));
    this.notices.draw();
    this.tools.draw();
    if (view.winner !== null && !this.#counted) this.#count(view, view.rounds.length);
    if (view.turn !== null && view.turn !== view.seat && view.my_seats.includes(view.turn))
      this.#pass(view, view.turn);
  }

  /**
   * @param {View} view
   * @param {number} seat
   */
  async #pass(view, seat) {
    if (this.#covered) return;
    this.#covered = true;
    const { hand, log } = this.stage.frame;
    const moves = [...log.querySelectorAll(".move")]
      .slice(1 - view.seats.length)
      .map((line) => line.textContent ?? "");
    hand.hidden = true;
    await cover(view.seats[seat].name, moves);
    const shown = this.stage.state.view;
    this.stage.state.view = this.stage.state.board = { ...shown, hand: [] };
    this.stage.frame.draw();
    hand.hidden = this.#covered = false;
    this.seat = seat;
    this.#connect();
  }
}
