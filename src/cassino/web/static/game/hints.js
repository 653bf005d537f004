/** A hint selects the best move on the table, and gives its reason where no card is hidden. */

import { h } from "../dom.js";
import { button, dialog } from "../widgets.js";

/**
 * @typedef {{card: string, cards: string[], words: string, reason: string, lead: number,
 *   tied: boolean}} Hint
 */

/** @param {import("./live.js").LiveGame} game */
export async function showHints(game) {
  const { ply } = game.view;
  /** @type {{hints: Hint[]}} */
  const { hints } = await game.ask("hint");

  /** @param {Hint} hint */
  function verdict(hint) {
    if (hint.tied) return "Tied for best";
    return hint === hints[0] ? "Best" : `${Math.abs(hints[0].lead - hint.lead).toFixed(1)} points worse`;
  }

  /** @param {Hint} hint */
  function advise(hint) {
    if (!game.stage.state.canMove || ply !== game.view.ply) return;
    game.stage.select(hint.card, hint.cards);
    const others = hints.length > 1 ? button("Other moves", list) : undefined;
    game.notices.advise(`${verdict(hint)}: ${hint.words}. ${hint.reason}`, others);
  }

  function list() {
    const rows = hints.map((hint) => {
      const words = [h("b", {}, hint.words), h("span", { class: "tag" }, verdict(hint))];
      const choose = () => {
        box.close();
        advise(hint);
      };
      return button([...words, h("small", {}, hint.reason)], choose, "entry");
    });
    const box = dialog("The best moves", rows);
  }

  advise(hints[0]);
}
