/** The table of a study: it shows a place, acts out a step forward, and lets any move be tried. */

import { ask, askPatiently } from "../backend/api.js";
import { sleep } from "../base/dom.js";
import { tell } from "../board/speech.js";
import { Stage } from "../board/stage.js";
import { settings } from "../ui/settings.js";
import { messageOf } from "../ui/widgets.js";

/** @import { Steps, TableView } from "../backend/types.js" */
/** @import { Place } from "./place.js" */

/**
 * Whose game it is. `you` is the seat that is called You, and `ending` says how the game ended.
 * @typedef {{seat: number, you: number | null, ending?: string}} Viewer
 */

/**
 * @param {Place} place
 * @param {Viewer} viewer
 */
export function stepsFor(place, { seat, you }) {
  const { names, bots } = place.study;
  const moves = place.tried.length ? place.moves : place.own;
  return ask("study_steps", {
    ...place.line,
    moves,
    names,
    levels: bots,
    seat,
    you,
    number: place.round + 1,
  });
}

export class StudyBoard {
  /** Who moves by themselves: nobody, every seat, or all but the viewer's. @type {null | "all" | "others"} */
  running = null;
  onchange = () => {};
  /** The steps of each round as it was played. @type {Map<number, Steps>} */
  #known = new Map();
  #asked = 0;
  #run = 0;

  /**
   * @param {HTMLElement} root
   * @param {Place} place
   * @param {Viewer} viewer
   * @param {Steps} steps
   * @param {AbortSignal} left
   */
  constructor(root, place, viewer, steps, left) {
    this.place = place;
    this.viewer = viewer;
    this.left = left;
    this.stage = new Stage(
      root,
      steps.view,
      {
        choices: (card, cards) => ask("study_selection", { ...this.place.line, card, cards }),
        play: (move) => this.play(move),
      },
      left,
    );
    this.stage.state.movesAll = true;
    this.stage.frame.root.classList.add("analysis");
    if (!place.tried.length) this.#known.set(place.round, steps);
  }

  get view() {
    return this.stage.state.view;
  }

  /**
   * Go there, and stop any playing by itself.
   * @param {Place} place
   */
  visit(place) {
    this.run(null);
    return this.#go(place);
  }

  /** @param {string} move */
  async play(move) {
    if (this.running !== "others") this.run(null);
    await this.#go(this.place.after(move));
    if (this.running) this.run(this.running);
  }

  /**
   * Act out these moves from here, unless the viewer goes elsewhere meanwhile.
   * @param {string[]} moves
   */
  async playOut(moves) {
    this.run(null);
    const run = this.#run;
    for (const move of moves) if (run === this.#run) await this.#go(this.place.after(move));
  }

  /** @param {typeof this.running} running */
  async run(running) {
    const run = ++this.#run;
    const isMine = () => run === this.#run && !this.left.aborted;
    const was = this.running;
    this.running = running;
    if (was !== running) this.onchange();
    try {
      while (running && isMine()) {
        const { turn } = this.view;
        if (running === "others" && turn === this.viewer.seat) return;
        const next = await this.#next(running, turn);
        if (!isMine()) return;
        if (!next) break;
        await this.#go(next);
        await sleep(50 + 500 * settings.pace);
      }
    } catch (error) {
      this.stage.state.problem = messageOf(error);
      this.stage.frame.draw();
    }
    if (running && isMine()) this.run(null);
  }

  /**
   * @param {"all" | "others"} running
   * @param {number | null} turn
   */
  async #next(running, turn) {
    const { place } = this;
    if (running === "all" && !place.isLast) return place.forward();
    if (turn === null) return;
    const bot = this.view.seats[turn].bot ?? "expert";
    const reply = await askPatiently("study_reply", { ...place.line, bot }, this.left);
    return reply && place.after(reply.move);
  }

  /** @param {Place} place */
  async #go(place) {
    const asked = ++this.#asked;
    const known = place.tried.length ? undefined : this.#known.get(place.round);
    const steps = known ?? (await stepsFor(place, this.viewer));
    if (!place.tried.length) this.#known.set(place.round, steps);
    if (asked !== this.#asked || this.left.aborted) return;
    const { state, motion } = this.stage;
    const ply = place.moves.length;
    const isNext =
      place.round === this.place.round &&
      String(place.moves.slice(0, -1)) === String(this.place.moves) &&
      ply > 0;
    const events = steps.view.events.filter((event) => event.ply === ply);
    this.place = place;
    if (state.busy && state.view.events.length) motion.skip();
    if (!isNext) {
      state.forget();
      state.lastMove = events[0].said;
      tell(events[0].said);
    }
    const view = this.#viewAt(steps, ply);
    state.movesAll = view.turn === null || view.hands[view.turn]?.length > 0; // not a hand that lies face down
    const shown = this.stage.show({ ...view, events: isNext ? events : [] });
    this.onchange();
    await shown;
    if (asked === this.#asked) this.onchange();
  }

  /**
   * At a round's end, that has the totals after it.
   * @param {Steps} steps
   * @param {number} ply
   * @returns {TableView}
   */
  #viewAt({ view, steals }, ply) {
    const boards = view.events.flatMap((event) =>
      event.ply === ply && "board" in event ? [event.board] : [],
    );
    const board = boards[boards.length - 1];
    const rounds = board.turn === null ? view.rounds : [];
    const totals = rounds[0]?.totals ?? board.totals;
    return {
      ...view,
      ...board,
      ply,
      rounds,
      totals,
      points: rounds.length ? totals.map(() => 0) : board.points,
      steal_from: board.turn === null ? [] : steals[board.turn],
    };
  }
}
