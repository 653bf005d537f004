/** The end of a game that was not played out. */

import { icon } from "../art/icons.js";
import { dialog, link } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { runningSheet } from "./count.js";
import { rematchButton, rematchNews } from "./rematch.js";

/** @param {import("../backend/types.js").TableView} view */
export function showEnding(view) {
  const buttons = [
    rematchButton(view, "primary"),
    view.ply > 0 && !view.for_children && link(say("Analyse"), `analysis/${view.id}`),
    link([icon("home"), say("Home")], ""),
  ];
  const sheet = view.rounds.length > 0 && runningSheet(view, view.rounds.length);
  return dialog(view.outcome, [rematchNews(view), sheet], { kind: "ending", buttons }).closed;
}
