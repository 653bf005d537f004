/** Speech bubbles: a person's reaction, or what a bot makes of a sweep or of Big Casino. */

import { announce, h } from "../base/dom.js";

/** @import { GameEvent } from "../backend/types.js" */

export class Remarks {
  /** Nothing is said twice in a round. @type {Set<string>} */
  #made = new Set();

  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  show(seat, text) {
    const { plaques, root, state } = this.frame;
    const bubble = h("span", { class: "bubble", "aria-hidden": "true" }, text);
    root.append(bubble);
    const { x, y, width, height } = plaques[seat].getBoundingClientRect();
    const edge = bubble.offsetWidth / 2 + 4;
    const left = Math.min(Math.max(x + width / 2, edge), innerWidth - edge);
    Object.assign(bubble.style, { left: `${left}px`, top: `${y + height / 2}px` });
    announce(`${state.view.seats[seat].name}: ${text}`);
    setTimeout(() => bubble.remove(), 2500);
  }

  /** @param {GameEvent} event One that has just been acted out. */
  on(event) {
    const { view, movesAll } = this.frame.state;
    const isPrize = event.type === "move" && event.kind === "capture" && event.cards.includes("TD");
    if (movesAll || !(event.type === "sweep" || (isPrize && !view.for_children))) return;
    const { seats, sides } = view;
    const speaker = seats[event.seat].says.length
      ? event.seat
      : seats.findIndex(({ says }, seat) => says.length && sides[seat] !== sides[event.seat]);
    const text = seats[speaker]?.says[Number((speaker === event.seat) === view.lowest_wins)];
    if (!text || this.#made.has(event.round + text)) return;
    this.#made.add(event.round + text);
    this.show(speaker, text);
  }
}
