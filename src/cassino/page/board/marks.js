/** What a seat's plaque shows in a club's game: a clock, a rating, and who is really playing. */

import { h, useStyle } from "../base/dom.js";
import { say, sayAs } from "../words/say.js";
import { ratingText, timeLeft } from "../words/terms.js";

/** @import { TableView } from "../backend/types.js" */

const SHORT = 10; // seconds

useStyle("club");

/** When each view's time runs out, by this browser's own clock. @type {WeakMap<object, number>} */
const ends = new WeakMap();

/** @param {Pick<TableView, "seconds_left"> & {seats: object}} view */
export function endOf(view) {
  if (!ends.has(view.seats)) ends.set(view.seats, Date.now() + 1000 * (view.seconds_left ?? 0));
  return ends.get(view.seats) ?? 0;
}

// A view is drawn only when those before it have been acted out, and its time runs meanwhile.
addEventListener("view", (event) => endOf(/** @type {CustomEvent<TableView>} */ (event).detail));

/**
 * @param {TableView} view
 * @param {number} seat
 */
export function seatMarks(view, seat) {
  const sitter = view.seats[seat];
  const chip = (/** @type {string} */ text, title = "") => h("span", { class: "chip", title }, text);
  return [
    view.deadline !== null && view.turn === seat && clock(endOf(view)),
    sitter.rating !== null && chip(ratingText(sitter), say("Rating")),
    sitter.is_program && chip(sayAs("a chip", "bot")),
    sitter.left && !view.ended && chip(sayAs("a chip", "left")),
  ];
}

/** @param {number} end */
export function clock(end) {
  const face = h("span", { class: "chip clock", role: "timer", "aria-label": say("Time left") });
  const tick = () => {
    const seconds = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
    if (face.textContent !== timeLeft(seconds)) face.textContent = timeLeft(seconds);
    face.classList.toggle("short", seconds <= SHORT);
  };
  const ticking = setInterval(() => (face.isConnected ? tick() : clearInterval(ticking)), 250);
  tick();
  return face;
}
