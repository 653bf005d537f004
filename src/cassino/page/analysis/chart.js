/** The lead through a game, with its mistakes marked. It is also the slider that picks a step. */

import { fill, h, picture } from "../base/dom.js";
import { say } from "../words/say.js";
import { Place } from "./place.js";

/** @import { Mark, Marks } from "../backend/types.js" */
/** @import { StudyBoard } from "./board.js" */

/**
 * Every move that has been judged, with the place before it.
 * @param {StudyBoard} board
 * @param {Marks[]} marks
 * @returns {[Place, Mark][]}
 */
const placed = ({ place: { study } }, marks) =>
  marks.flatMap(({ moves }, round) =>
    moves.map((mark, made) => /** @type {[Place, Mark]} */ ([new Place(study, round, made), mark])),
  );

export class Chart {
  #drawing = h("div", { class: "drawing" });
  #dots = h("div", { class: "dots" });

  /** @param {StudyBoard} board */
  constructor(board) {
    const { study } = board.place;
    this.board = board;
    this.last = new Place(study, Infinity, Infinity).step;
    this.slider = h("input", { type: "range", min: 0, max: this.last, "aria-label": say("Step") });
    this.slider.addEventListener("input", () => board.visit(Place.atStep(study, this.slider.valueAsNumber)));
    this.root = h("div", { class: "chart", hidden: !this.last }, this.#drawing, this.slider, this.#dots);
  }

  /** @param {string} name Of the step. */
  follow(name) {
    this.slider.value = String(this.board.place.step);
    this.slider.setAttribute("aria-valuetext", name);
    this.root.style.setProperty("--so-far", `${(100 * this.board.place.step) / this.last}%`);
  }

  /**
   * The line joins the viewer's own moves: what other seats expect comes from other knowledge.
   * @param {Marks[]} marks Of the rounds judged so far.
   */
  draw(marks) {
    const { board, last } = this;
    const { seat } = board.viewer;
    const { study } = board.place;
    const moves = placed(board, marks);
    const points = [
      ...moves.flatMap(([place, mark]) => (mark.seat === seat ? [[place.step, mark.lead]] : [])),
      ...marks.flatMap(({ leads }, round) =>
        leads ? [[new Place(study, round, Infinity).step, leads[seat]]] : [],
      ),
    ].sort(([a], [b]) => a - b);
    if (!points.length) return;
    const reach = Math.ceil(Math.max(4, ...points.map(([, lead]) => Math.abs(lead))));
    const x = (/** @type {number} */ step) => (100 * step) / last;
    const y = (/** @type {number} */ lead) => 50 - (42 * lead) / reach;
    const line = points.map(([step, lead]) => `${x(step)},${y(lead)}`).join(" ");
    const starts = study.rounds
      .slice(1)
      .map((_, round) => `M${x(new Place(study, round + 1, 0).step)} 0V100`);
    const drawn = picture(
      "0 0 100 100",
      `<path class="rule" d="M0 50H100${starts.join("")}"/>
      <polygon points="${x(points[0][0])},50 ${line} ${x(points[points.length - 1][0])},50"/><polyline points="${line}"/>`,
      "plot",
    );
    drawn.setAttribute("preserveAspectRatio", "none");
    fill(
      this.#drawing,
      drawn,
      h("small", {}, `${board.view.names[seat]}: ${say("{points} ahead", { points: reach })}`),
      h("small", {}, say("{points} behind", { points: reach })),
    );

    /** @param {[Place, Mark]} move */
    const dot = ([place, { seat: mover, cost }]) => {
      const [, lead] = points.find(([step]) => step >= place.step) ?? points[points.length - 1];
      const facts = { name: board.view.names[mover], round: place.round + 1, number: place.made + 1 };
      const label = say("{name}: a mistake in round {round}, move {number}", facts);
      const kind = `dot ${mover === seat ? "own" : ""}`;
      const made = h("button", {
        type: "button",
        class: kind,
        "aria-label": label,
        title: label,
        onclick: () => board.visit(place),
      });
      Object.assign(made.style, { left: `${x(place.step)}%`, top: `${y(lead)}%` });
      made.style.setProperty("--size", `${Math.min(7 + 1.5 * cost, 15)}px`);
      return made;
    };
    fill(this.#dots, moves.filter(([, { kind }]) => kind).map(dot));
  }
}
