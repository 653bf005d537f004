/** A player's own short clock is never out of sight: not behind a dialog, nor on another screen. */

import { fill, go, h } from "../base/dom.js";
import { clock, endOf } from "../board/marks.js";
import { button } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";
import { isShort } from "../words/terms.js";

/** @import { Summary, TableView } from "../backend/types.js" */

const banner = h("div", { class: "hurry request", role: "status" });
/** @type {TableView | Summary | undefined} */
let due;
let timer = 0;

/** @param {(TableView | Summary)[]} waiting The games in which it is this player's turn. */
export function keepClockInView(waiting) {
  const [first] = waiting
    .filter((game) => isShort(game.clock) && game.deadline !== null)
    .sort((a, b) => endOf(a) - endOf(b));
  if (first?.id !== due?.id || first?.deadline !== due?.deadline) banner.remove();
  due = first;
  clearInterval(timer);
  if (due) timer = setInterval(place, 250);
  place();
}

function place() {
  const boxes = [...document.querySelectorAll("dialog")].filter((box) => box.open);
  const isAtTable = location.hash === `#/table/${due?.id}`;
  if (!due || (isAtTable && !boxes.length)) return banner.remove();
  const isExtraTimeUp = endOf(due) - Date.now() <= 1000 * (due.clock ?? 0);
  if (isAtTable && isExtraTimeUp) boxes.find((box) => box.matches(".count"))?.close();
  const within = boxes.at(-1) ?? document.body; // all else is inert while a dialog is open
  if (banner.parentElement === within) return;
  const { id } = due;
  function back() {
    for (const box of document.querySelectorAll("dialog")) box.close();
    go(`table/${id}`);
  }
  const words = h("p", {}, h("b", {}, say("Your turn")), " ", clock(endOf(due)));
  fill(banner, words, button(sayAs("go back to a game", "To the table"), back));
  within.prepend(banner);
}
