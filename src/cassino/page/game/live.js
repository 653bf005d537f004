/** A stored game on the table: views come from the server, and moves go to it. */

import { ask, watch } from "../backend/api.js";
import { recall, remember } from "../base/browser.js";
import { go, sleep } from "../base/dom.js";
import { isRefusal } from "../base/refusal.js";
import { Stage } from "../board/stage.js";
import { isNotified, newsIsSeen } from "../saved/profile.js";
import { DOUBLE_TAP } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { isLooking } from "./attention.js";
import { Coaching } from "./coaching.js";
import { showCount, showSheet } from "./count.js";
import { Cover } from "./cover.js";
import { showEnding } from "./ending.js";
import { Notices } from "./notices.js";
import { dismissNotifications } from "./notify.js";
import { leaveRematch } from "./rematch.js";
import { Tools } from "./tools.js";

/** @import { TableView } from "../backend/types.js" */

const MOST_REPLAYED = 8; // plies: anything missed before these goes straight to the log

export class LiveGame {
  #line = new AbortController();
  #hasEnded = false;
  #cover = new Cover();
  #stepping = false;
  #seen = "";
  /** The last to arrive, which the table may not have caught up with. */
  #latest;

  /**
   * @param {HTMLElement} root
   * @param {TableView} view With all its events.
   * @param {AbortSignal} left
   */
  constructor(root, view, left) {
    view = this.#cover.veil(view);
    this.id = view.id;
    this.seat = view.seat;
    this.ply = view.ply;
    this.left = left;
    this.#latest = view;
    this.stage = new Stage(
      root,
      view,
      {
        choices: (card, cards) => ask("selection", { ...this.place, card, cards }),
        play: async (move) =>
          (await this.coaching.allows(move)) &&
          this.#send(ask("play", { ...this.place, move, ply: this.view.ply })),
        score: () => showSheet(this.view),
        roundEnded: showCount,
        settled: (now) => this.#settled(now),
      },
      left,
    );
    this.coaching = new Coaching(this);
    this.notices = new Notices(this);
    this.tools = new Tools(this);
    left.addEventListener("abort", () => {
      this.#line.abort();
      leaveRematch(this.#latest);
    });
    dispatchEvent(new CustomEvent("view", { detail: view }));
    addEventListener("looking", () => this.#noteSeen(), { signal: left });
    this.#noteSeen();
    this.#catchUp(view);
    this.#connect();
  }

  get view() {
    return this.stage.state.view;
  }

  /** What every request about this seat says. */
  get place() {
    return { table_id: this.id, seat: this.seat };
  }

  /** On a shared device, whoever last held it may have left the game. */
  get #speaker() {
    const { seats, my_seats: mine } = this.view;
    return this.seat !== null && seats[this.seat].left ? mine.find((seat) => !seats[seat].left) : this.seat;
  }

  /** Other people are asked first. */
  undo() {
    return this.#step(async () => {
      const undos = () => this.#latest.proposal || this.#latest.events.some(({ type }) => type === "undo");
      // A bot's reply may cross with the request, and is then taken back as well.
      for (let tries = 0; tries < 4; tries++) {
        if ((await this.#send(ask("undo", { ...this.place, ply: this.ply }))) || undos()) break;
      }
    });
  }

  redo() {
    return this.#step(() => this.#send(ask("redo", { ...this.place, ply: this.ply })));
  }

  /** @param {"undo" | "abandon"} kind */
  propose(kind, agreeing = false) {
    return this.#send(ask("propose", { ...this.place, seat: this.#speaker, kind, agreeing, ply: this.ply }));
  }

  resign() {
    return this.#send(ask("resign", this.place));
  }

  /** Of a game that is over. */
  showResult() {
    const view = { ...this.view, seats: this.#latest.seats };
    this.#hasEnded = true;
    return showEnding(view);
  }

  #look() {
    return ask("view", { ...this.place, since: this.ply });
  }

  /**
   * One step back or on, however often it is tapped in a moment.
   * @param {() => Promise<unknown>} work
   */
  async #step(work) {
    if (this.#stepping) return;
    this.#stepping = true;
    await Promise.all([work(), sleep(DOUBLE_TAP)]).finally(() => (this.#stepping = false));
  }

  /**
   * False if the table had moved on.
   * @param {Promise<TableView>} request
   */
  async #send(request) {
    const { seat } = this;
    let view;
    let accepted = true;
    try {
      view = await this.stage.waitingFor(request, say("One moment"), 500);
    } catch (error) {
      if (!isRefusal(error, "stale", "not_your_turn", "game_over")) throw error;
      accepted = false;
      view = await this.#look();
    }
    if (seat === this.seat) this.#receive(view); // a shared device may have been passed on
    return accepted;
  }

  /**
   * Log what this browser has seen before, and act out what it missed.
   * @param {TableView} view
   */
  #catchUp(view) {
    const fresh = view.ply < view.seats.length ? -1 : view.ply;
    const seen = Math.max(
      recall("seen", /** @type {Record<string, number>} */ ({}))[this.id] ?? fresh,
      view.ply - MOST_REPLAYED,
    );
    if (seen < 0) this.stage.state.board = { ...view, hand: [], loose: [], builds: [] };
    // The moves that were taken back are not there, so nor is the word of it.
    this.stage.pass(view.events.filter(({ ply, type }) => ply <= seen && type !== "undo"));
    this.stage.show({ ...view, events: view.events.filter(({ ply }) => ply > seen) });
  }

  #connect() {
    this.#line.abort();
    this.#line = new AbortController();
    if (this.left.aborted) return;
    watch(
      this.id,
      () => ({ since: this.ply, seat: this.seat }),
      {
        view: (view) => this.#receive(view),
        online: (online) => {
          if (online && !this.notices.isOnline) this.stage.recovered();
          this.notices.setOnline(online);
        },
      },
      this.#line.signal,
    );
  }

  /**
   * A change comes both as the answer to a move and over the socket, in either order.
   * @param {TableView} view
   */
  #receive(view) {
    this.notices.showReactions(view);
    const before = this.#latest;
    if (view.version < before.version || view.ply < this.ply) return;
    this.#latest = view;
    this.#noteSeen();
    dispatchEvent(new CustomEvent("view", { detail: view }));
    if (view.rematch && view.rematch !== before.rematch) return go(`table/${view.rematch}`);
    if (String(view.my_seats) !== String(before.my_seats)) return this.notices.seatHasMoved();
    const events = view.events.filter(({ ply }) => ply > this.ply);
    this.ply = view.ply;
    this.seat = view.seat;
    this.tools.drawSteps(view);
    return this.stage.show(this.#cover.veil({ ...view, events }));
  }

  /** @param {TableView} view */
  #settled(view) {
    const others = Object.entries(recall("seen", {})).filter(([id]) => id !== this.id);
    remember("seen", Object.fromEntries([...others.slice(-30), [this.id, view.ply]]));
    this.notices.draw();
    this.tools.draw();
    if (view.ended && !this.#hasEnded) this.showResult();
    const moves = [...this.stage.frame.log.querySelectorAll(".move")]
      .slice(1 - view.seats.length)
      .map((line) => line.textContent ?? "");
    this.stage.frame.hand.hidden = this.#cover.isDue(view);
    this.#cover.passOn(view, moves, (seat) => this.#sitAt(seat), this.left);
    this.coaching.teach();
  }

  /** What the player has seen here needs no word on Home, and no notification. */
  #noteSeen() {
    const { ended, seat, seats, turn, ply, my_seats: mine, with_others: withOthers, clock } = this.#latest;
    const isOut = ended || seat === null || seats[seat].left;
    const isCalled = isNotified() && turn !== null && mine.includes(turn);
    const news = String([
      ended,
      seat,
      isOut || ply,
      this.#latest.can_reclaim,
      seats.map((each) => each.wants_rematch),
    ]);
    if (!(isOut || isCalled) || !(withOthers || clock) || news === this.#seen || !isLooking()) return;
    this.#seen = news;
    newsIsSeen(this.id);
    dismissNotifications(this.id);
  }

  /** @param {number} seat */
  async #sitAt(seat) {
    this.#line.abort();
    this.tools.putTrackerAway();
    const view = await ask("view", { table_id: this.id, since: this.ply, seat });
    this.seat = seat;
    await this.#receive(view);
    this.#connect();
  }
}
