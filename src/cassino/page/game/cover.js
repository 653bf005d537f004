/** A device that several people share. It shows a hand only to whoever has said that it is theirs. */

import { faceAt } from "../art/faces.js";
import { go, h, hush } from "../base/dom.js";
import { button, dialog, pastDoubleTap } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { TableView } from "../backend/types.js" */

export class Cover {
  /** @type {number | null} */
  #holder = null;
  #isDown = false;

  /**
   * The view, less any hand that the wrong person might see. Everyone looks at a count, so after one
   * nobody holds the device.
   * @param {TableView} view
   * @returns {TableView}
   */
  veil(view) {
    if (view.my_seats.length < 2) return view;
    const events = view.events.map((event) => {
      if (event.type === "round_end") this.#holder = null;
      const isHidden = "board" in event && this.#holder !== view.seat;
      return isHidden ? { ...event, board: { ...event.board, hand: [] } } : event;
    });
    return { ...view, events, hand: this.#holder === view.seat ? view.hand : [] };
  }

  /** @param {TableView} view */
  isDue({ turn, seats, my_seats: mine }) {
    const isTheirs = turn !== null && mine.includes(turn) && !seats[turn].left;
    return mine.length > 1 && isTheirs && turn !== this.#holder;
  }

  /**
   * If it is the turn of someone else here, hide the table until they say so.
   * @param {TableView} view
   * @param {string[]} moves The latest ones, which everyone may know.
   * @param {(seat: number) => Promise<unknown>} show Draws that seat's view, before the cover lifts.
   * @param {AbortSignal} left
   */
  async passOn(view, moves, show, left) {
    const { turn, names } = view;
    if (this.#isDown || turn === null || !this.isDue(view)) return;
    const name = names[turn];
    this.#isDown = true;
    hush();
    while (this.#isDown && !left.aborted) {
      const lift = async () => {
        this.#holder = turn;
        await show(turn);
        this.#isDown = false;
        box.close();
      };
      const buttons = [
        button(say("I am {name}", { name }), lift, "primary"),
        button(say("Home"), () => go(""), "plain"),
      ];
      const body = [faceAt(view, turn), moves.map((move) => h("p", {}, move))];
      const box = dialog(say("Pass to {name}", { name }), body, {
        kind: `cover side-${view.sides[turn]}`,
        buttons,
        stays: true,
      });
      await pastDoubleTap(buttons);
      buttons[0].focus();
      await box.closed; // a browser may close it regardless, and then it comes straight back
    }
  }
}
