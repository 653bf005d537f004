/** Where a game was won and lost. */

import { get, isRefusal } from "../api.js";
import { plot } from "../art/plot.js";
import { fill, h, sleep } from "../dom.js";
import { recordLink } from "../game/fairness.js";
import { choice, figures, link, page, panel } from "../widgets.js";
import { seatName, signed, standing } from "../words.js";

/**
 * @typedef {{round: number, number: number, cost: number, lost_game: boolean, played: string,
 *   played_reason: string, better: string, reason: string}} Mistake
 * @typedef {{chances: [number, number][], mistakes: Mistake[], lead: number, play: number,
 *   luck: number, rounds: number, of: number}} Review
 */

/** @type {import("../types.js").Screen} */
export async function show(root, [id, wanted], left) {
  /** @type {import("../types.js").View} */
  const view = await get(`tables/${encodeURIComponent(id)}`);
  const seat = Number(wanted ?? view.seat ?? 0);
  const bar = h("progress", { max: view.rounds.length, value: 0, "aria-label": "Rounds reviewed" });
  const status = h("p", { role: "status" }, "Looking at every move…");
  fill(root, page("Review", panel("", status, bar)));

  /** @type {Review | undefined} */
  let review;
  while (!review || review.rounds < review.of) {
    if (left.aborted) return;
    try {
      review = /** @type {Review} */ (await get(`tables/${view.id}/review`, { seat, rounds: bar.value + 1 }));
      bar.value = review.rounds;
    } catch (error) {
      if (!isRefusal(error, "warming_up", "too_many")) throw error;
      fill(status, "The coach is getting ready…");
      await sleep(2000);
    }
  }

  const { chances, mistakes } = review;
  const starts = chances.flatMap(([round], place) =>
    round !== chances[place - 1]?.[0] ? [/** @type {[number, string]} */ ([place, `R${round}`])] : [],
  );
  const seats = view.seats.map((_, each) => /** @type {[number, string]} */ ([each, seatName(view, each)]));
  fill(
    root,
    page(
      "Review",
      panel(
        standing(view, view.totals),
        choice("Whose play", seats, seat, (each) => location.replace(`#/review/${view.id}/${each}`)),
        plot(
          chances.map(([, chance]) => chance),
          "The chance of winning, move by move.",
          starts,
        ),
      ),
      panel(
        "Luck and play",
        figures(
          ["From", "Points"],
          [
            ["Play", signed(review.play)],
            ["Luck", signed(review.luck)],
            ["In all", signed(review.lead)],
          ],
          "running",
        ),
        h(
          "p",
          { class: "quiet" },
          "Play counts each side's weaker moves against it. Whatever they do not explain is luck.",
        ),
      ),
      panel(
        "The moves that cost most",
        mistakes.length
          ? mistakes.map((mistake) => told(view.id, mistake))
          : h("p", {}, "No clear mistakes. Well played."),
      ),
      h(
        "div",
        { class: "row" },
        link("Step through", `replay/${view.id}`),
        recordLink(view.id),
        link("Back to the table", `table/${view.id}`),
      ),
    ),
  );
}

/**
 * @param {string} id
 * @param {Mistake} mistake
 */
function told(id, { round, number, cost, lost_game: lostGame, ...words }) {
  return h(
    "article",
    { class: "mistake" },
    h(
      "h3",
      {},
      `Round ${round}, move ${number} `,
      h("span", { class: "tag" }, lostGame ? "Changed the result" : `${signed(-cost)} points`),
    ),
    h("p", {}, h("b", {}, `Played: ${words.played}. `), words.played_reason),
    h("p", {}, h("b", {}, `Better: ${words.better}. `), words.reason),
    link("Try it again", `practice/retry/${id}/${round}/${number}`),
  );
}
