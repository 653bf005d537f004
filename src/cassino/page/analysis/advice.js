/** What the coach says at a place: of the move that was played or just tried, and of the choices. */

import { askPatiently } from "../backend/api.js";
import { fill, h, sleep } from "../base/dom.js";
import { itemised } from "../game/count.js";
import { button, messageOf } from "../ui/widgets.js";
import { say, signed } from "../words/say.js";

/** @import { Advice, Hint, Judgement } from "../backend/types.js" */
/** @import { StudyBoard } from "./board.js" */
/** @import { Place } from "./place.js" */

const SETTLING = 120; // milliseconds: someone who is stepping quickly asks about no step on the way

export class AdvicePanel {
  root = h("div", { class: "stack advice", "aria-live": "polite" });
  /** @type {Map<string, Advice>} */
  #known = new Map();
  #shown = "";

  /** @param {StudyBoard} board */
  constructor(board) {
    this.board = board;
  }

  async draw() {
    const { place, view, running, viewer } = this.board;
    const key = String([place.round, place.made, place.tried, running, view.ply, view.turn]);
    if (key === this.#shown) return;
    this.#shown = key;
    if (view.ply !== place.moves.length) return;
    if (view.turn === null) {
      const ending = place.isLast && !place.tried.length && viewer.ending;
      return fill(
        this.root,
        h("h2", {}, ending || view.outcome),
        view.rounds[0] && itemised(view, view.rounds[0]),
      );
    }
    if (running === "others") return fill(this.root, h("p", {}, say("The computer plays the other seats.")));
    try {
      fill(this.root, h("p", { class: "quiet" }, say("The coach is thinking…")));
      await sleep(SETTLING);
      if (key !== this.#shown) return;
      const here = await this.#ask(place, place.played);
      const before = place.tried.length === 1 ? await this.#ask(place.back(), place.tried[0]) : undefined;
      if (key !== this.#shown || !here) return;
      const tried =
        before?.played &&
        this.#verdict(say("Tried: {move}.", { move: before.played.move }), before.played, []);
      if (!here.choices.length) {
        const unknown = say("Their hand is not known, so the coach has no advice for them.");
        return fill(this.root, tried, h("p", { class: "quiet" }, unknown));
      }
      fill(
        this.root,
        place.isLast && !place.tried.length && viewer.ending && h("h2", {}, viewer.ending),
        tried,
        here.played &&
          this.#verdict(
            say("{name}: {move}.", { name: view.names[view.turn], move: here.played.move }),
            here.played,
            [place.played ?? ""],
          ),
        h(
          "h2",
          {},
          view.turn === viewer.you
            ? say("Your best moves")
            : say("Best moves: {name}", { name: view.names[view.turn] }),
        ),
        h(
          "p",
          { class: "quiet" },
          here.by_chance
            ? say("Here the chance of winning the game counts for more than points.")
            : say("How many points ahead each should end the round"),
        ),
        here.choices.map((hint) => this.#choice(hint, !here.by_chance)),
      );
    } catch (error) {
      if (key !== this.#shown) return;
      this.#shown = "";
      fill(
        this.root,
        h("p", { class: "problem" }, messageOf(error)),
        button(say("Try again"), () => this.draw()),
      );
    }
  }

  /**
   * @param {Place} place
   * @param {string | undefined} played
   */
  async #ask(place, played) {
    const key = String([place.round, place.moves, "|", played]);
    const found =
      this.#known.get(key) ??
      (await askPatiently("study_advice", { ...place.line, played }, this.board.left));
    if (found) this.#known.set(key, found);
    return found;
  }

  /**
   * @param {string} heading
   * @param {Judgement} judgement
   * @param {string[]} first The move itself, if it is still to be made.
   */
  #verdict(heading, { words, against, for_better: forBetter, is_mistake: isMistake, reply }, first) {
    return h(
      "div",
      { class: isMistake ? "verdict wrong" : "verdict" },
      h(
        "p",
        {},
        isMistake && h("span", { class: "tag" }, say("Mistake")),
        " ",
        h("b", {}, heading),
        " ",
        words,
      ),
      reply.length > 0 && button(say("Show what follows"), () => this.board.playOut([...first, ...reply])),
      against && h("p", {}, h("b", {}, say("The move played:")), " ", against),
      forBetter && h("p", {}, h("b", {}, say("The better move:")), " ", forBetter),
    );
  }

  /**
   * @param {Hint} hint
   * @param {boolean} withLead
   */
  #choice({ move, words, lead, verdict, reason }, withLead) {
    return button(
      [
        h("b", {}, words),
        withLead && h("span", { class: "tag" }, signed(lead)),
        h("small", {}, `${verdict}. ${reason}`),
      ],
      () => this.board.play(move),
      "entry",
    );
  }
}
