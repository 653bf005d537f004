/** The keyboard. Every piece is a button, so Tab, Space and Enter need nothing from here. */

import { say } from "../words/say.js";
import { placeOf } from "./motion.js";

/** @import { Frame } from "./frame.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const keysHelp = () =>
  say(
    "Tab or the arrows move between cards and buttons, and Space or Enter chooses. 1 to 4 choose a hand card. Escape clears the choice, or skips ahead.",
  );

/**
 * @param {Frame} frame
 * @param {() => void} clear
 * @param {AbortSignal} left
 */
export function allowKeys(frame, clear, left) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const elsewhere =
      document.querySelector("dialog[open]") ||
      event.target instanceof HTMLInputElement ||
      (event.target instanceof Node && frame.aside.contains(event.target));
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const held = frame.hand.children[Number(event.key) - 1];
    if (event.key === "Escape") clear();
    else if (event.key in ARROWS) nearest(frame, ...ARROWS[event.key])?.focus();
    else if (held instanceof HTMLElement) {
      held.focus();
      held.click();
    } else return;
    event.preventDefault();
  }
  addEventListener("keydown", pressed, { signal: left });
}

/**
 * The piece or button that lies most directly that way from the focus.
 * @param {Frame} frame
 * @param {number} right
 * @param {number} down
 */
function nearest(frame, right, down) {
  const stops = /** @type {HTMLElement[]} */ ([...frame.root.querySelectorAll(".piece, .actions .button")]);
  const focused = stops.find((stop) => stop === document.activeElement);
  if (!focused) return stops.find((stop) => frame.hand.contains(stop));
  const from = placeOf(focused);
  const cost = (/** @type {HTMLElement} */ stop) => {
    const { x, y } = placeOf(stop);
    const along = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    return along > 20 ? along + aside * (right ? 4 : 0.5) : Infinity;
  };
  return stops.filter((stop) => cost(stop) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
