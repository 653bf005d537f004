/** The buttons around a live game: hint, undo, redo, reactions and the menu. */

import { ask } from "../backend/api.js";
import { hasServer } from "../base/browser.js";
import { fill, go, h } from "../base/dom.js";
import { keysHelp } from "../board/keys.js";
import { showRules } from "../board/rules.js";
import { showSettings } from "../saved/preferences.js";
import { button, dialog, iconButton, link, messageOf } from "../ui/widgets.js";
import { reactions } from "../words/names.js";
import { say } from "../words/say.js";
import { runningSheet } from "./count.js";
import { fairness, recordButton } from "./fairness.js";
import { showHints } from "./hints.js";
import { menuItems } from "./menu.js";
import { rematchButton } from "./rematch.js";
import { tracker } from "./tracker.js";

export class Tools {
  #tracking = false;
  #hint = iconButton("hint", say("Hint"), () => showHints(this.game));
  #undo = iconButton("undo", say("Undo"), () => this.game.view.can_undo && this.game.undo());
  #redo = iconButton("redo", say("Redo"), () => this.game.redo());

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.game = game;
    const { view, stage } = game;
    const seated = view.seat !== null;
    const helped = seated && view.helps;
    this.#redo.hidden = true;
    fill(
      stage.frame.tools,
      helped && !view.for_children && this.#hint,
      seated && view.with_others && iconButton("chat", say("React"), () => this.#showReactions()),
      helped && this.#undo,
      helped && this.#redo,
    );
    stage.frame.header.append(iconButton("menu", say("Menu"), () => this.#showMenu()));
  }

  draw() {
    const { view, stage } = this.game;
    this.#hint.disabled = !stage.state.canMove;
    // A button that is disabled or hidden would drop the focus.
    this.#undo.setAttribute("aria-disabled", String(!view.can_undo));
    if (!view.can_redo && document.activeElement === this.#redo) this.#undo.focus();
    this.#redo.hidden = !view.can_redo;
    if (view.ended && !stage.frame.extras.firstChild) {
      fill(
        stage.frame.extras,
        rematchButton(view, "capture"),
        button(say("Score"), () => this.game.showResult(), "trail"),
      );
    }
    this.#drawTracker();
  }

  /** It shows which cards one seat has not seen, and so what that seat holds. */
  putTrackerAway() {
    this.#tracking = false;
    fill(this.game.stage.frame.tracker);
  }

  async #drawTracker() {
    const box = this.game.stage.frame.tracker;
    try {
      const facts = this.#tracking && (await ask("tracker", this.game.place));
      fill(box, this.#tracking && facts && tracker(this.game.view, facts));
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
      item(say("Moves so far"), () => {
        const lines = [...stage.frame.log.children].reverse().map((line) => line.cloneNode(true));
        dialog(say("Moves, the latest first"), [h("ol", { class: "log" }, lines)]);
      }),
      item(say("Score sheet"), () => dialog(say("Score sheet"), [runningSheet(view, view.rounds.length)])),
      seated &&
        view.helps &&
        item(this.#tracking ? say("Hide the tracker") : say("Show the tracker"), () => {
          this.#tracking = !this.#tracking;
          return this.#drawTracker();
        }),
      hasServer && item(say("Fair deal"), () => dialog(say("Fair deal"), fairness(view))),
      item(say("Settings"), showSettings),
      item(say("Rules"), () => showRules(view.rules, view.seats.length, view.rules_title)),
      recordButton(view),
      link(say("Review"), `analysis/${view.id}`),
      ...menuItems(this.game).map(([label, work]) => item(label, work)),
      item(say("New game"), () => go("new")),
    ];
    const help =
      view.helps &&
      (view.assisted
        ? say("Hints, the tracker and undo mark a game as assisted, as this one is.")
        : say("Hints, the tracker and undo mark a game as assisted."));
    const box = dialog(say("Menu"), [
      h("div", { class: "grid" }, items),
      h("p", { class: "quiet" }, help),
      h("p", { class: "quiet keys" }, keysHelp()),
    ]);
  }
}
