/** Drawing what the selection can do: a sentence, and a button for each move. */

import { icon } from "../art/icons.js";
import { fill, h } from "../base/dom.js";
import { pretty } from "../words/names.js";
import { allOf, say, sayAs } from "../words/say.js";

/** @import { Action } from "../backend/types.js" */
/** @import { TableState } from "./state.js" */

/** A children's table has no sentences but this first one. @param {TableState} state */
export const tellsGoal = ({ view, choices, canMove }) =>
  view.for_children && canMove && !choices && view.ply < view.names.length;

/** @param {TableState} state */
export function message(state) {
  const { view, choices, doubted } = state;
  if (state.problem) return state.problem;
  if (state.busy) return state.waiting;
  if (view.turn === null) return view.outcome;
  if (!state.canMove) return say("Waiting for {name}.", { name: view.names[view.turn] });
  if (doubted) return say("Leave {cards} behind?", { cards: allOf(state.leftBy(doubted).map(pretty)) });
  if (!choices && state.movesAll) return say("Choose a card to try a move.");
  if (tellsGoal(state)) return say("Take cards that match. The biggest pile wins.");
  if (!choices) return say("Your turn. Choose a card.");
  const sum = choices.total && `${choices.total}. `;
  if (state.card === null) return sum + (choices.reason || say("Now choose a card from your hand."));
  const { actions, take_all: all, usable } = choices;
  if (actions.length > 1) return sum + say("There is more than one way to play these.");
  if (actions[0]?.kind === "build") return `${actions[0].text}.`;
  if (state.cards.length) return sum + (actions.length ? `${actions[0].text}.` : choices.reason);
  if (all)
    return all.cards.length > 9
      ? say("{card} can take the {count} marked cards.", {
          card: pretty(state.card),
          count: all.cards.length,
        })
      : `${all.text}.`;
  return usable.length
    ? say("Choose lit cards to build with.")
    : choices.reason || say("{card} takes nothing.", { card: pretty(state.card) });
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
  function offer(label, action, kind = action?.kind ?? "trail") {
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

  if (state.canMove && state.retry)
    return fill(
      box,
      h("button", { type: "button", class: "button", onclick: state.retry }, say("Try again")),
    );
  if (!state.canMove || !choices) return fill(box);
  const all = choices.take_all;
  if (doubted) {
    return fill(
      box,
      all ? offer(sayAs("a button", "Take all"), all) : offer(say("Back"), null),
      offer(doubted.kind === "trail" ? say("Trail anyway") : say("Take anyway"), doubted, "trail"),
    );
  }
  fill(
    box,
    choices.actions.map((action) => offer(action.label, action)),
    all && offer(all.label, all),
  );
}
