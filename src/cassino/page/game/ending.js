/** The end of a game: the result, who was at the table, and what to do next. */

import { team } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { h } from "../base/dom.js";
import { confetti } from "../board/confetti.js";
import { sound } from "../ui/sound.js";
import { button, dialog, link, pastDoubleTap } from "../ui/widgets.js";
import { reactions } from "../words/names.js";
import { say } from "../words/say.js";
import { bundles, showCount, showSheet } from "./count.js";
import { rematchButton, rematchNews } from "./rematch.js";

/** @import { TableView } from "../backend/types.js" */

/** @param {TableView} view */
export function showEnding(view) {
  const { winner, sides, seats, rounds, for_children: isSimple } = view;
  const last = view.ended === "played" ? rounds.at(-1) : undefined;
  const isOurs = view.my_seats.some((seat) => sides[seat] === winner && !seats[seat].left);
  const again = rematchButton(view, "primary");
  const buttons = [
    again,
    view.ply > 0 && !isSimple && link(say("Review"), `analysis/${view.id}`),
    link([icon("home"), say("Home")], ""),
  ];
  const details = h(
    "div",
    { class: "row spread" },
    last && button(say("The last count"), () => showCount(view, last.number), "plain"),
    rounds.length > 0 && button(say("Score sheet"), () => showSheet(view), "plain"),
  );
  const body =
    last && isSimple
      ? [bundles(view, last), rematchNews(view)]
      : [podium(view), last && h("p", { class: "quiet" }, last.why), rematchNews(view), details];
  const box = dialog(view.outcome, body, { kind: isOurs ? "ending won" : "ending", buttons });
  if (isOurs) {
    sound("win");
    confetti(box.element, { x: innerWidth / 2, y: innerHeight / 3 }, Math.min(innerWidth, 600), 32);
  }
  // It opens under the finger that closed the count.
  if (again && view.events.length) pastDoubleTap([again]).then(() => again.focus());
  return box.closed;
}

/** @param {TableView} view */
function podium(view) {
  const { seats, sides, seat, winner, totals, ended } = view;
  const speaker = seats.findIndex((each, nth) => each.level && seat !== null && sides[nth] !== sides[seat]);
  const places = view.side_names.map((name, side) =>
    h(
      "div",
      { class: `side-${side}${side === winner ? " winner" : ""}` },
      ended === "played" && sides[speaker] === side && h("span", { class: "says" }, reactions().good_game),
      side === winner && icon("crown"),
      team(view, side),
      h("b", {}, totals[side]),
      h("span", {}, name),
    ),
  );
  return h("div", { class: "podium" }, places);
}
