/** The table's elements, and drawing a state into them. */

import { back } from "../art/deck.js";
import { fill, h, upTo } from "../base/dom.js";
import { homeLink, iconButton } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { drawActions, message, tellsGoal } from "./bar.js";
import { drawFelt, drawHand, markPieces } from "./pieces.js";
import { showRules } from "./rules.js";
import { drawSeat } from "./seats.js";

/** @import { Action } from "../backend/types.js" */
/** @import { TableState } from "./state.js" */

/**
 * Setting text, even to what it was, costs a layout.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Frame {
  stock = h("span", { class: "stock" }, back());
  #left = h("b");
  #goal = h("small");
  tools = h("span", { class: "tools" });
  #others = h("div", { class: "others" });
  #near = h("div", { class: "near" });
  notice = h("div", { class: "notice", role: "status" });
  #stakes = h("p", { class: "stakes" });
  #lastMove = h("p", { class: "last-move" });
  felt = h("div", { class: "felt", role: "group", "aria-label": say("Table") });
  tracker = h("div", { class: "tracker" });
  #message = h("p", { class: "message" });
  actions = h("div", { class: "actions" });
  extras = h("div", { class: "actions" });
  hand = h("div", { class: "hand", role: "group", "aria-label": say("Your hand") });
  log = h("ol", { class: "log" });
  #scroller = h("div", { class: "latest", role: "group", tabindex: 0, "aria-label": say("Moves") }, this.log);
  aside = h("aside", { "aria-label": say("Log") }, h("h2", {}, say("Moves")), this.#scroller);
  air = h("div", { class: "air", "aria-hidden": "true", inert: true });

  /**
   * @param {TableState} state
   * @param {(action: Action | null) => void} pressed
   */
  constructor(state, pressed) {
    const { view } = state;
    this.state = state;
    this.pressed = pressed;
    this.plaques = view.seats.map(() => h("div", { class: "seat", role: "group" }));
    const rules = iconButton("rules", say("Rules"), () =>
      showRules(view.rules, view.seats.length, view.rules_title),
    );
    rules.classList.add("rules");
    this.header = h(
      "header",
      {},
      homeLink(),
      h("h1", { class: "unseen" }, say("Cassino table")),
      this.stock,
      h("span", { class: "progress" }, this.#left, this.#goal),
      this.tools,
      rules,
    );
    const kinds = `${view.for_children ? " children" : ""} seats-${view.seats.length}`;
    this.root = h(
      "div",
      { class: `stage${kinds}`, tabindex: -1 },
      this.header,
      this.#others,
      h("div", { class: "middle" }, this.notice, this.#stakes, this.#lastMove, this.felt, this.tracker),
      this.hand,
      h("div", { class: "bar" }, this.#message, this.actions, this.extras),
      this.#near,
      this.aside,
      this.air,
    );
  }

  draw() {
    const { state } = this;
    const { view, board } = state;
    const [near, ...others] = upTo(view.seats.length).map(
      (step) => this.plaques[((view.seat ?? 0) + step) % view.seats.length],
    );
    if (this.#near.firstChild !== near) {
      fill(this.#near, near);
      fill(this.#others, others);
    }
    for (const [seat, plaque] of this.plaques.entries()) drawSeat(plaque, state, seat);
    const goal =
      view.seat === null
        ? say("Watching")
        : view.id && view.target > 1 && say("Game to {target}", { target: view.target });
    const left = board.stock ? say("{count} left", { count: board.stock }) : say("Last deal");
    setText(this.#left, view.id || board.stock || board.piles.some((pile) => pile.size > 8) ? left : "");
    setText(this.#goal, goal || "");
    this.root.classList.toggle("last-deal", !board.stock);
    this.root.classList.toggle("my-turn", state.canMove);
    this.root.classList.toggle("asking", state.asking);
    this.root.classList.toggle(
      "open-piles",
      board.piles.some((pile) => pile.top),
    );
    this.root.classList.toggle("open-hands", board.hands.length > 0);
    this.root.classList.toggle("choosing", state.card !== null || state.cards.length > 0);
    this.root.classList.toggle("troubled", state.problem !== "");
    this.root.classList.toggle("opening", tellsGoal(state));
    this.root.classList.toggle("redoable", view.can_redo);
    const told = message(state);
    setText(this.#stakes, view.stakes.join("\n"));
    setText(this.#lastMove, state.lastMove);
    setText(this.#message, told);
    this.#lastMove.title = state.lastMove;
    this.#message.classList.toggle("long", told.length > 64);
    drawHand(this.hand, state);
    drawActions(this.actions, state, this.pressed);
    drawFelt(this.felt, state);
    markPieces(this.root, state);
  }

  /**
   * The pieces that hold any of these cards.
   * @param {string[]} cards
   * @returns {HTMLElement[]}
   */
  piecesWith(cards) {
    const found = cards.map((card) => this.root.querySelector(`:not(.air) > .piece[data-cards~="${card}"]`));
    return [...new Set(found)].filter((piece) => piece instanceof HTMLElement);
  }

  /**
   * @param {number} seat
   * @param {"pile" | "backs"} part
   */
  partOf(seat, part) {
    return this.plaques[seat].querySelector(`.${part}`) ?? this.plaques[seat];
  }
}
