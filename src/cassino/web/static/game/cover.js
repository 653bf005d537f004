import { back } from "../art/deck.js";
import { h } from "../dom.js";
import { button, dialog } from "../widgets.js";

/**
 * Hide the table while a shared device changes hands.
 * @param {string} name
 * @param {string[]} moves The latest ones, which everyone may know.
 */
export function cover(name, moves) {
  const body = [back(), moves.map((move) => h("p", {}, move))];
  const box = dialog(`Pass to ${name}`, body, {
    kind: "cover",
    buttons: [button(`I am ${name}`, () => box.close(), "primary")],
  });
  return box.closed;
}
