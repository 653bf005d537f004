/** Drawing what the selection can do: a sentence, and a button for each move. */

import { icon } from "../art/icons.js";
import { fill, h } from "../dom.js";
import { listing, pretty, seatName, sideNames, wins } from "../words.js";

/** @import { Action } from "../types.js" */
/** @import { TableState } from "./state.js" */

/** @param {TableState} state */
export function message(state) {
  const { view, choices, doubted } = state;
  if (state.problem) return state.problem;
  if (state.busy) return "";
  if (view.turn === null) return view.winner == null ? "" : `${wins(sideNames(view)[view.winner])} the game.`;
  if (!state.canMove) return `Waiting for ${seatName(view, view.turn)}.`;
  if (doubted) return `Leave ${listing(state.leftBy(doubted).map(pretty))} behind?`;
  if (!choices) return "Your turn. Choose a card.";
  const sum = choices.total && `${choices.total}. `;
  if (state.card === null) return sum + (choices.reason || "Now choose a card from your hand.");
  const { actions, take_all: all, usable } = choices;
  if (actions.length > 1) return `${sum}There is more than one way to play these.`;
  if (actions[0]?.kind === "build") return `${actions[0].text}.`;
  if (state.cards.length) return sum + (actions.length ? `${actions[0].text}.` : choices.reason);
  if (all)
    return all.cards.length > 9
      ? `${pretty(state.card)} can take the ${all.cards.length} marked cards.`
      : `${all.text}.`;
  return usable.length
    ? "Choose lit cards to build with."
    : choices.reason || `${pretty(state.card)} takes nothing.`;
}

/**
 * @param {HTMLElement} box
 * @param {TableState} state
 * @param {(action: Action | null) => void} pressed Null backs out of a doubted move.
 */
export function drawActions(box, state, pressed) {
  const { choices, doubted, view } = state;

  /**
   * @param {string} label
   * @param {Action | null} action
   */
  function offer(label, action, kind = action?.kind) {
    // The second half of a double tap must not answer the question that the first half raised.
    const onclick = (/** @type {MouseEvent} */ event) => (doubted && event.detail > 1) || pressed(action);
    const sign = view.for_children && action && icon(action.kind === "trail" ? "lay" : "take");
    const attributes = {
      type: "button",
      class: `button ${kind}`,
      title: action?.text,
      "data-move": action?.move,
    };
    return h("button", { ...attributes, disabled: state.asking, onclick }, sign, h("span", {}, label));
  }

  if (!state.canMove || !choices) return fill(box);
  const all = choices.take_all;
  if (doubted) {
    return fill(
      box,
      all ? offer("Take all", all) : offer("Back", null, "trail"),
      offer(`${doubted.label} anyway`, doubted, "trail"),
    );
  }
  fill(
    box,
    choices.actions.map((action) => offer(action.label, action)),
    all && offer(all.label, all),
  );
}
