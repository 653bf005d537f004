/** The end of a game: the result, who was at the table, and what to do next. */

import { portrait, team } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { catalogue } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { confetti } from "../board/confetti.js";
import { noteFeats } from "../saved/feats.js";
import { sound } from "../ui/sound.js";
import { button, dialog, link, pastDoubleTap } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { challengeButton } from "./challenge.js";
import { bundles, showCount, showSheet } from "./count.js";
import { rematchButton, rematchNews } from "./rematch.js";
import { Setup } from "./setup.js";

/** @import { TableView } from "../backend/types.js" */

const MOST_FEATS = 2; // the rarest: the ladder has them all

/** @param {TableView} view */
export function showEnding(view) {
  const { winner, sides, seats, rounds, for_children: isSimple } = view;
  const last = view.ended === "played" ? rounds.at(-1) : undefined;
  const isOurs = view.my_seats.some((seat) => sides[seat] === winner && !seats[seat].left);
  const next = isOurs && !isSimple && nextOpponent(view);
  const again = rematchButton(view, next ? "" : "primary");
  const first = next || again;
  const buttons = [
    next,
    again,
    view.ply > 0 && !isSimple && link(say("Review"), `review/${view.id}`),
    link([icon("home"), say("Home")], ""),
  ];
  const details = h(
    "div",
    { class: "row spread" },
    last && button(say("The last count"), () => showCount(view, last.number), "plain"),
    rounds.length > 0 && button(say("Score sheet"), () => showSheet(view), "plain"),
    last && challengeButton(view, last.number),
  );
  const body =
    last && isSimple
      ? [bundles(view, last), rematchNews(view), challengeButton(view, last.number)]
      : [podium(view), last && h("p", { class: "quiet" }, last.why), feats(view), rematchNews(view), details];
  const box = dialog(view.outcome, body, { kind: isOurs ? "ending won" : "ending", buttons });
  if (isOurs) {
    sound("win");
    confetti(box.element, { x: innerWidth / 2, y: innerHeight / 3 }, Math.min(innerWidth, 600), 32);
  }
  // It opens under the finger that closed the count.
  if (first && view.events.length) pastDoubleTap([first]).then(() => first.focus());
  return box.closed;
}

/**
 * One level up, for a lone player.
 * @param {TableView} view
 */
function nextOpponent({ seat, seats }) {
  const others = new Set(seats.flatMap(({ bot, level }, nth) => (nth === seat ? [] : [level && bot])));
  const number = Number(/^level([1-9])$/.exec([...others].join())?.[1]);
  const bot = `level${number + 1}`;
  const play = async () => new Setup(await catalogue(), "setup").beginAgainst(bot, seats.length);
  return number > 0 && button([portrait({ bot }), say("Next opponent")], play, "primary next");
}

/**
 * Those that are new, once they are known. They are an extra, so any trouble is passed over.
 * @param {TableView} view
 */
function feats({ id, seat }) {
  const list = h("ul", { class: "new-feats" });
  const told = (/** @type {{title: string}} */ { title }) =>
    h("li", {}, icon("star"), say("A new feat: {feat}", { feat: title }));
  if (seat !== null)
    noteFeats(id).then(
      (found) => fill(list, found.slice(-MOST_FEATS).map(told)),
      () => {},
    );
  return list;
}

/** @param {TableView} view */
function podium(view) {
  const { seats, sides, seat, winner, totals, ended } = view;
  const speaker = seats.findIndex((each, nth) => each.level && seat !== null && sides[nth] !== sides[seat]);
  const places = view.side_names.map((name, side) =>
    h(
      "div",
      { class: `side-${side}${side === winner ? " winner" : ""}` },
      ended === "played" &&
        sides[speaker] === side &&
        h("span", { class: "says" }, seats[speaker].says[Number(side !== winner)]),
      side === winner && icon("crown"),
      team(view, side),
      h("b", {}, totals[side]),
      h("span", {}, name),
    ),
  );
  return h("div", { class: "podium" }, places);
}
