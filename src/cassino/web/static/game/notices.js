/** What is worth saying above the felt: a lost connection, a hint, a stand-in, an absent player. */

import { ask } from "../backend/api.js";
import { announce, fill, h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { reactions } from "../words/names.js";
import { allOf, say } from "../words/say.js";

/** @import { View } from "../backend/types.js" */

export class Notices {
  #online = true;
  #drawn = "";
  /** @type {{ply: number, shown: [string, HTMLElement?]} | undefined} */
  #advice;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {boolean} online */
  setOnline(online) {
    this.#online = online;
    this.draw();
  }

  /**
   * Show this until the next move.
   * @param {string} text
   * @param {HTMLElement} [action]
   */
  advise(text, action) {
    this.#advice = { ply: this.game.view.ply, shown: [text, action] };
    this.draw();
  }

  draw() {
    const [text, action] = this.#current();
    if (text === this.#drawn) return;
    this.#drawn = text;
    fill(this.game.stage.frame.notice, text && h("p", {}, text), action);
  }

  /** @param {View} view */
  showReactions(view) {
    for (const { seat, reaction } of view.reactions) {
      const bubble = h("span", { class: "bubble", "aria-hidden": "true" }, reactions()[reaction]);
      const { x, y, width, height } = this.game.stage.frame.plaques[seat].getBoundingClientRect();
      Object.assign(bubble.style, { left: `${Math.max(x + width / 2, 60)}px`, top: `${y + height / 2}px` });
      this.game.stage.frame.root.append(bubble);
      announce(`${view.seats[seat].name}: ${reactions()[reaction]}`);
      setTimeout(() => bubble.remove(), 2500);
    }
  }

  /** @returns {[string, HTMLElement?]} */
  #current() {
    const { seats, seat, winner, turn, ply, names } = this.game.view;
    if (!this.#online) return [say("Connection lost. Reconnecting…")];
    if (this.#advice?.ply === ply) return this.#advice.shown;
    if (winner !== null) {
      const asking = names.filter((_, each) => seats[each].wants_rematch);
      return [
        asking.length && !this.game.view.rematch
          ? say("Asking for a rematch: {names}.", { names: allOf(asking) })
          : "",
      ];
    }
    if (turn !== null && seats[turn].away && !seats[turn].bot && seat !== null) {
      return [
        say("{name} is away.", { name: names[turn] }),
        button(say("Let a bot play"), () => ask("let_a_bot_play", { table_id: this.game.id, absent: turn })),
      ];
    }
    return [seats.some((each) => each.warming_up) ? say("A simpler bot is standing in for a minute.") : ""];
  }
}
