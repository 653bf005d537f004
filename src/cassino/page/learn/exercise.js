/** A lesson, a puzzle or a second try, at the real table. */

import { ask, askPatiently } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { tell } from "../board/speech.js";
import { Stage } from "../board/stage.js";
import { itemised } from "../game/count.js";
import { tracker } from "../game/tracker.js";
import { isTried, markDone, markTried, puzzleRating } from "../saved/progress.js";
import { sound } from "../ui/sound.js";
import { button, dialog, iconButton, pastDoubleTap } from "../ui/widgets.js";
import { pretty } from "../words/names.js";
import { say } from "../words/say.js";

/** @import { Practised, TableView } from "../backend/types.js" */

export class Exercise {
  /** Whether a wrong move is being played out, or lies played on the table. */
  #refuting = false;
  /** What help has said about this move, and whether that was all of it. @type {[string, boolean] | null} */
  #help = null;
  /** The player's puzzle rating before this try, if the try counts. @type {number | null} */
  #ratingBefore;
  #flawless = true;
  #tracking;
  #hint = iconButton("hint", say("Hint"), () => this.#showHelp(false));
  #track = iconButton("search", say("Show the tracker"), () => {
    this.#tracking = !this.#tracking;
    this.#drawTracker();
  });

  /**
   * @param {HTMLElement} root
   * @param {{name: string, rules: string, rating?: number, day?: string, onward: () => HTMLElement}} about
   *   Only a puzzle has a rating, and only the puzzle of the day a day.
   * @param {Practised} answer
   * @param {AbortSignal} left
   */
  constructor(root, about, answer, left) {
    this.about = about;
    this.answer = answer;
    this.#tracking = answer.needs_tracker;
    this.#ratingBefore = about.rating && !isTried(about.name) ? puzzleRating() : null;
    this.stage = new Stage(
      root,
      answer.view,
      {
        choices: (card, cards) => this.#choices(card, cards),
        play: (move) => this.#play(move),
        settled: () => this.#settled(),
      },
      left,
    );
    this.stage.frame.root.classList.add("practice");
    this.stage.frame.root.classList.toggle("led", answer.pointed.length > 0);
    this.stage.frame.tools.append(...(answer.pointed.length ? [] : [this.#track, this.#hint]));
  }

  get #place() {
    return { exercise: this.about.name, rules: this.about.rules, moves: this.answer.moves };
  }

  /**
   * Whoever is being led is not shown moves that have yet to be explained.
   * @param {string} card
   * @param {string} cards
   */
  async #choices(card, cards) {
    const found = await ask("practice_selection", { ...this.#place, card, cards });
    const [played, ...others] = this.answer.pointed;
    const led = found.offers.filter((offer) => String([...offer.cards].sort()) === String(others.sort()));
    return card === played && led.length ? { ...found, offers: led } : found;
  }

  /** @param {string} move */
  async #play(move) {
    const answer = await this.stage.waitingFor(
      askPatiently("practise", { ...this.#place, move }, this.stage.left),
    );
    if (!answer) return;
    const { verdict, refutation, view } = answer;
    this.answer = answer;
    this.#help = null;
    this.#hint.disabled = true;
    this.#point([]);
    if (!verdict?.right || verdict.done) this.#note(Boolean(verdict?.right));
    if (verdict?.done) markDone(this.about.name, this.about.day);
    if (verdict?.right) return void this.stage.show(view);
    this.#refuting = refutation !== null;
    this.#tell();
    if (refutation) return void this.stage.show(refutation);
    this.#point(answer.pointed);
    this.stage.select(null, []);
    this.#hint.disabled = false;
  }

  /** @param {boolean} solved */
  #note(solved) {
    const { name, rating } = this.about;
    this.#flawless &&= solved;
    if (rating && !isTried(name)) markTried(name, solved, rating);
  }

  /** @param {boolean} whole */
  async #showHelp(whole) {
    const { answer, stage } = this;
    const { card, cards, text } = await ask("solution", this.#place);
    if (answer !== this.answer || !stage.state.canMove) return;
    this.#note(false);
    this.#help = [whole ? text : say("Play your {card}.", { card: pretty(card) }), whole];
    stage.select(card, whole ? cards : []);
    this.#tell();
  }

  #settled() {
    const { verdict, view, refutation } = this.answer;
    const { frame, state } = this.stage;
    this.#hint.disabled = !state.canMove;
    this.#drawTracker();
    if (this.#refuting && refutation) {
      const again = button(say("Try again"), () => this.#rewind(), "capture");
      fill(frame.extras, again, scoreOf(refutation));
      return void pastDoubleTap([again]).then(() => again.focus());
    }
    this.#point(this.answer.pointed);
    this.#tell();
    if (!verdict?.done) return;
    sound("sweep");
    const onward = this.about.onward();
    fill(frame.extras, onward, scoreOf(view));
    onward.focus();
  }

  /** @param {string[]} cards */
  #point(cards) {
    this.stage.state.pointed = cards;
    this.stage.frame.draw();
  }

  #rewind() {
    const { stage } = this;
    this.#refuting = false;
    this.answer = { ...this.answer, verdict: null };
    fill(stage.frame.extras);
    stage.frame.log.append(h("li", { class: "undo" }, say("Taken back.")));
    stage.state.forget();
    return stage.show(this.answer.view);
  }

  #tell() {
    const [heading, text, kind] = this.#words();
    const { notice } = this.stage.frame;
    notice.className = `notice teacher ${kind}`;
    fill(
      notice,
      h("p", {}, heading && h("b", {}, `${heading}. `), text),
      this.#help?.[1] === false && button(say("Solution"), () => this.#showHelp(true)),
    );
    tell(text);
  }

  /** @returns {[heading: string, text: string, kind: string]} */
  #words() {
    const { title, prompt, verdict, pointed } = this.answer;
    if (this.#help) return [this.#help[1] ? say("Solution") : say("Hint"), this.#help[0], ""];
    if (verdict?.right === false) {
      const text = this.#refuting ? verdict.text : say("{fault} Try again.", { fault: verdict.text });
      return pointed.length ? ["", `${verdict.text} ${prompt}`, ""] : [say("Not that one"), text, "wrong"];
    }
    if (!verdict?.done)
      return pointed.length ? ["", `${verdict?.text ?? ""} ${prompt}`, ""] : [title, prompt, ""];
    if (!this.about.rating) return [say("Well done"), verdict.text, "right"];
    const [before, after] = [this.#ratingBefore, puzzleRating()];
    const counts =
      before === null
        ? say("Only a first try counts for your rating.")
        : say("Your puzzle rating goes from {before} to {after}.", { before, after });
    const heading = before !== null && this.#flawless ? say("Solved") : say("That is it");
    return [heading, `${verdict.text} ${counts}`, "right"];
  }

  #drawTracker() {
    const { tracked } = this.answer;
    this.#track.hidden = !tracked;
    this.#track.setAttribute("aria-pressed", String(this.#tracking));
    fill(this.stage.frame.tracker, this.#tracking && tracked && tracker(tracked));
  }
}

/** @param {TableView} view */
function scoreOf(view) {
  const show = () => dialog(say("The score"), [itemised(view, view.rounds[0])], { kind: "count" });
  return view.rounds.length > 0 && button(say("See the score"), show, "trail");
}
