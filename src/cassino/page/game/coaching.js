/** The coach at a real game, for a player who has turned it on. Its trouble never holds up a move. */

import { ask } from "../backend/api.js";
import { h, useStyle } from "../base/dom.js";
import { tell } from "../board/speech.js";
import { allActivity, noteActivity } from "../saved/activity.js";
import { settings } from "../ui/settings.js";
import { button, dialog, pastDoubleTap } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Blunder } from "../backend/types.js" */

export class Coaching {
  /** The ply that ideas were last asked for. */
  #taught = -1;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.game = game;
  }

  get #isOn() {
    const { helps, for_children: forChildren } = this.game.view;
    return settings.coach && helps && !forChildren;
  }

  /**
   * Whether to play the move: it is no blunder, or the player means it.
   * @param {string} move
   */
  async allows(move) {
    if (!this.#isOn) return true;
    const { game } = this;
    const { ply } = game.view;
    const [{ blunder }] = await Promise.all([
      ask("warning", { ...game.place, move }),
      useStyle("learn"),
    ]).catch(() => [{ blunder: null }]);
    if (blunder && game.left.aborted) return false;
    return (!blunder || (await this.#warn(blunder))) && ply === game.view.ply;
  }

  /** At the player's turn, tell them one idea that is new to them. */
  async teach() {
    const { game } = this;
    const { ply } = game.view;
    if (!this.#isOn || !game.stage.state.canMove || ply === this.#taught) return;
    this.#taught = ply;
    const { ideas } = await ask("ideas", game.place).catch(() => ({ ideas: [] }));
    const known = allActivity();
    const idea = ideas.find(({ name }) => !(`idea/${name}` in known));
    if (!idea || game.left.aborted || ply !== game.view.ply || !game.stage.state.canMove) return;
    noteActivity(`idea/${idea.name}`);
    game.notices.advise(say("Coach: {idea}", { idea: idea.text }));
  }

  /** @param {Blunder} blunder */
  async #warn({ fault, remedy, card, cards }) {
    const { stage, notices } = this.game;
    let answer = "";
    const choose = (/** @type {string} */ chosen) => () => {
      answer = chosen;
      box.close();
    };
    const buttons = [
      button(say("Think again"), choose(""), "primary"),
      button(say("Show me"), choose("show")),
      button(say("Play it anyway"), choose("play")),
    ];
    const box = dialog(say("There is a much better move"), [h("p", {}, fault)], { buttons, kind: "warning" });
    pastDoubleTap(buttons).then(() => buttons[0].focus());
    tell(fault);
    await box.closed;
    if (answer === "show") {
      stage.select(card, cards);
      notices.advise(remedy);
    } else if (!answer) stage.select(null, []);
    return answer === "play";
  }
}
