/** The table by ear. A turn says only what is new, and a key says the rest. */

import { announce } from "../base/dom.js";
import { buildName, cardName, spoken } from "../words/names.js";
import { allOf, say } from "../words/say.js";
import { message } from "./bar.js";
import { sideInWords } from "./scores.js";

/** @import { TableState } from "./state.js" */

/** @param {(string | false | undefined)[]} sentences */
export const tell = (...sentences) => announce(spoken(sentences.filter(Boolean).join(" ")));

/** @param {TableState} state */
function table({ view, board }) {
  const things = [...board.loose.map(cardName), ...board.builds.map((build) => buildName(view, build))];
  const tops = board.piles.flatMap(({ top }, seat) =>
    top ? say("{name}: a pile, with the {card} on top", { name: view.names[seat], card: cardName(top) }) : [],
  );
  const lying = things.length ? say("Table: {cards}.", { cards: allOf(things) }) : say("The table is empty.");
  return [lying, ...tops.map((top) => `${top}.`)].join(" ");
}

/** @param {TableState} state */
const hand = ({ held }) =>
  held.length ? say("Hand: {cards}.", { cards: allOf(held.map(cardName)) }) : say("Your hand is empty.");

/** @param {TableState} state */
const score = (state) =>
  [...state.view.side_names.map((_, side) => sideInWords(state, side)), ...state.view.stakes].join(" ");

/** @param {TableState} state */
const lastMoves = ({ news, lastMove }) =>
  news.map(({ move }) => move.said).join(" ") || lastMove || say("Nobody has moved yet.");

/**
 * By key: what asks for it, and what is then said.
 * @returns {Record<string, [string, (state: TableState) => string]>}
 */
export const questions = () => ({
  t: [say("Say the table"), table],
  h: [say("Say my hand"), hand],
  s: [say("Say the score"), score],
  l: [say("Say the last move"), lastMoves],
});

export const howToAsk = () => say("T says the table, H your hand, S the score and L the last move.");

/**
 * @param {TableState} state
 * @param {{table: boolean, hand: boolean}} isNew
 */
export function tellTurn(state, isNew) {
  tell(say("Your turn."), isNew.table && table(state), isNew.hand && hand(state), isNew.table && howToAsk());
}

/** @param {TableState} state */
export function tellChoices(state) {
  const { choices, doubted } = state;
  const lit = doubted ? [] : (choices?.usable ?? []);
  const moves = doubted ? [] : (choices?.offers ?? []).map(({ text }) => text);
  tell(
    message(state, say("Enter plays it.")),
    lit.length > 0 && say("Lit: {cards}.", { cards: allOf(lit.map(cardName)) }),
    moves.length > 1 && say("Buttons: {buttons}.", { buttons: moves.join("; ") }),
  );
}
