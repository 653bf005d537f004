/** The buttons around a live game: hint, undo, redo, reactions and the menu. */

import { ask } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { button, dialog, iconButton, messageOf } from "../ui/widgets.js";
import { reactions } from "../words/names.js";
import { say } from "../words/say.js";
import { showHints } from "./hints.js";
import { showMenu } from "./menu.js";
import { rematchButton } from "./rematch.js";
import { tracker } from "./tracker.js";

export class Tools {
  isTracking = false;
  #hint = iconButton("hint", say("Hint"), () => showHints(this.game));
  #undo = iconButton(
    "undo",
    say("Undo"),
    () => this.#undo.matches('[aria-disabled="false"]') && this.game.undo(),
  );
  #redo = iconButton("redo", say("Redo"), () => this.game.redo());

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.game = game;
    const { view, stage } = game;
    const seated = view.seat !== null;
    const helped = seated && view.helps;
    this.drawSteps(view);
    fill(
      stage.frame.tools,
      helped && !view.for_children && this.#hint,
      seated && view.with_others && iconButton("chat", say("React"), () => this.#showReactions()),
      helped && this.#undo,
      helped && this.#redo,
    );
    stage.frame.corner.append(iconButton("menu", say("Menu"), () => showMenu(game)));
  }

  draw() {
    const { view, stage } = this.game;
    this.#hint.disabled = !stage.state.canMove;
    if (view.ended && !stage.frame.extras.firstChild) {
      fill(
        stage.frame.extras,
        rematchButton(view, "capture"),
        button(say("Result"), () => this.game.showResult(), "trail"),
      );
    }
    this.#drawTracker();
  }

  /** @param {import("../backend/types.js").TableView} view The latest, even if it is still being acted out. */
  drawSteps(view) {
    // A button that is disabled or hidden would drop the focus.
    this.#undo.setAttribute("aria-disabled", String(!view.can_undo));
    if (!view.can_redo && document.activeElement === this.#redo) this.#undo.focus();
    this.#redo.hidden = !view.can_redo;
  }

  toggleTracker() {
    this.isTracking = !this.isTracking;
    return this.#drawTracker();
  }

  /** It shows which cards one seat has not seen, and so what that seat holds. */
  putTrackerAway() {
    this.isTracking = false;
    fill(this.game.stage.frame.tracker);
  }

  async #drawTracker() {
    const box = this.game.stage.frame.tracker;
    try {
      const facts = this.isTracking && (await ask("tracker", this.game.place));
      fill(box, this.isTracking && facts && tracker(facts));
    } catch (error) {
      fill(box, messageOf(error));
    }
  }

  #showReactions() {
    const buttons = Object.entries(reactions()).map(([reaction, words]) =>
      button(words, () => {
        box.close();
        return ask("react", { ...this.game.place, reaction });
      }),
    );
    const box = dialog(say("Say something"), [h("div", { class: "grid" }, buttons)]);
  }
}
