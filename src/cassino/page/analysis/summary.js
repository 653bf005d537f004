/** A game in short, for one seat: the moves that cost most, and how much was luck. */

import { h } from "../base/dom.js";
import { button, dialog, figures, link } from "../ui/widgets.js";
import { say, sayAs, signed } from "../words/say.js";
import { placed } from "./chart.js";

const MOST = 5;

/**
 * @param {import("./board.js").StudyBoard} board
 * @param {import("../backend/types.js").Marks[]} marks
 * @param {string} table Its id, if the game is kept here.
 */
export function showSummary(board, marks, table) {
  const { seat } = board.viewer;
  const finished = marks.filter(({ leads }) => leads);
  const lead = finished.at(-1)?.leads?.[seat] ?? 0;
  const play = Math.round(10 * finished.reduce((sum, round) => sum + round.play[seat], 0)) / 10;
  const worst = placed(board, marks)
    .filter(([, mark]) => mark.seat === seat && mark.kind)
    .sort(([, a], [, b]) => b.cost - a.cost)
    .slice(0, MOST)
    .map(([place, { move, cost }]) => {
      const [round, number] = [place.round + 1, place.made + 1];
      const words = [
        h("b", {}, say("Round {round}, move {number}", { round, number })),
        h("span", { class: "tag" }, cost ? signed(-cost) : say("Changed the result")),
        h("small", {}, move),
      ];
      const visit = () => {
        box.close();
        return board.visit(place);
      };
      const again =
        table &&
        marks[place.round].leads &&
        link(say("Try it again"), `practice/retry/${table}/${round}/${number}`, "again");
      return h("div", { class: "row tight" }, button(words, visit, "entry"), again || null);
    });
  const box = dialog(
    seat === board.viewer.you ? say("Summary") : say("Summary: {name}", { name: board.view.names[seat] }),
    [
      h("h3", {}, say("The moves that cost most")),
      worst.length ? worst : h("p", {}, say("No clear mistakes. Well played.")),
      finished.length > 0 && [
        h("h3", {}, say("Luck and play")),
        figures(
          [sayAs("where points came from", "From"), say("Points")],
          [
            [sayAs("as against luck", "Play"), signed(play)],
            [say("Luck"), signed(lead - play)],
            [say("In all"), signed(lead)],
          ],
          "running",
        ),
        h(
          "p",
          { class: "quiet" },
          say("Play counts each side's weaker moves against it. Whatever they do not explain is luck."),
        ),
      ],
    ],
  );
}
