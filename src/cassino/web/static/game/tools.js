/** The buttons around a live game: hint, undo, reactions and the menu. */

import { fill, go, h } from "../dom.js";
import { showSettings } from "../settings.js";
import { KEYS_HELP } from "../table/keys.js";
import { button, dialog, iconButton, link, messageOf } from "../widgets.js";
import { REACTIONS } from "../words.js";
import { askRematch, runningSheet, showCount } from "./count.js";
import { fairness } from "./fairness.js";
import { showHints } from "./hints.js";
import { invitation } from "./invitation.js";
import { tracker } from "./tracker.js";

export class Tools {
  #tracking = false;
  #hint = iconButton("hint", "Hint", () => showHints(this.game));
  #undo = iconButton("undo", "Undo", () => this.game.undo());

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.game = game;
    const { view, stage } = game;
    const seated = view.seat !== null;
    const helped = seated && view.helps;
    fill(
      stage.frame.tools,
      helped && !view.for_children && this.#hint,
      helped && this.#undo,
      seated && this.#hasCompany() && iconButton("chat", "React", () => this.#showReactions()),
    );
    stage.frame.header.append(iconButton("menu", "Menu", () => this.#showMenu()));
  }

  draw() {
    const { view, stage } = this.game;
    this.#hint.disabled = !stage.state.canMove;
    this.#undo.disabled = !view.can_undo;
    if (view.winner !== null && !stage.frame.extras.firstChild) {
      fill(
        stage.frame.extras,
        view.seat !== null && button("Rematch", () => askRematch(view), "capture"),
        button("Score", () => showCount(view, view.rounds.length), "trail"),
      );
    }
    this.#drawTracker();
  }

  #hasCompany() {
    const { seats, my_seats: mine } = this.game.view;
    return seats.some(({ kind }, seat) => kind === "person" && !mine.includes(seat));
  }

  async #drawTracker() {
    const box = this.game.stage.frame.tracker;
    try {
      const facts = this.#tracking && (await this.game.ask("tracker"));
      fill(box, this.#tracking && tracker(this.game.view, facts));
    } catch (error) {
      fill(box, messageOf(error));
    }
  }

  #showReactions() {
    const buttons = Object.entries(REACTIONS).map(([reaction, words]) =>
      button(words, () => {
        box.close();
        return this.game.ask("reactions", { reaction });
      }),
    );
    const box = dialog("Say something", [h("div", { class: "grid" }, buttons)]);
  }

  #showMenu() {
    const { view, stage } = this.game;
    const seated = view.seat !== null;
    /**
     * @param {string} label
     * @param {() => unknown} work
     */
    const item = (label, work) =>
      button(label, () => {
        box.close();
        return work();
      });
    const items = [
      item("Moves so far", () => {
        const lines = [...stage.frame.log.children].reverse().map((line) => line.cloneNode(true));
        dialog("Moves, the latest first", [h("ol", { class: "log" }, lines)]);
      }),
      item("Score sheet", () => dialog("Score sheet", [runningSheet(view, view.rounds.length)])),
      seated &&
        view.helps &&
        item(this.#tracking ? "Hide the tracker" : "Show the tracker", () => {
          this.#tracking = !this.#tracking;
          return this.#drawTracker();
        }),
      item("Fair deal", () => dialog("Fair deal", fairness(view))),
      item("Settings", showSettings),
      view.rounds.length > 0 && !view.for_children && link("Review", `review/${view.id}`),
      link("Step through", `replay/${view.id}`),
      seated &&
        item("Move to another device", async () => {
          dialog("Move your seat", [
            await invitation(() => this.game.ask("codes", { purpose: "device" }), "It works once."),
          ]);
        }),
      item("New game", () => go("")),
    ];
    const help =
      view.helps &&
      `Hints, the tracker and undo mark a game as assisted${view.assisted ? ", as this one is" : ""}.`;
    const box = dialog("Menu", [
      h("div", { class: "grid" }, items),
      h("p", { class: "quiet" }, help),
      h("p", { class: "quiet keys" }, KEYS_HELP),
    ]);
  }
}
