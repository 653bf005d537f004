import { back } from "../art/deck.js";
import { h } from "../ui/dom.js";
import { button, dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/**
 * Hide the table while a shared device changes hands.
 * @param {string} name
 * @param {string[]} moves The latest ones, which everyone may know.
 */
export function cover(name, moves) {
  const body = [back(), moves.map((move) => h("p", {}, move))];
  const box = dialog(say("Pass to {name}", { name }), body, {
    kind: "cover",
    buttons: [button(say("I am {name}", { name }), () => box.close(), "primary")],
  });
  return box.closed;
}
