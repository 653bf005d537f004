/** How the player is getting on, by measures that leave luck out. Nothing here leaves their games. */

import { plot } from "../art/plot.js";
import { fill, h } from "../base/dom.js";
import { glance, wins } from "../home/wins.js";
import { activity, streak } from "../saved/activity.js";
import { exercises, puzzleRating } from "../saved/progress.js";
import { lastPlayed, reviewLatest } from "../saved/rounds.js";
import { button, link, messageOf, page, panel } from "../ui/widgets.js";
import { decimal, say, sayCount } from "../words/say.js";

/** @import { Exercises } from "../backend/types.js" */

const SHOWN = 40; // rounds
const SMOOTHED = 5; // rounds in each point of the trend

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** @type {import("../main.js").Screen} */
export async function show(root, _, left) {
  const [all, tables] = await Promise.all([exercises(), lastPlayed()]);
  const bar = h("progress", { max: 1, value: 0, "aria-label": say("Rounds reviewed") });
  const waiting = panel("", h("p", { role: "status" }, say("Looking at your latest rounds…")), bar);
  const found = h("div", { class: "stack" });
  const draw = () => fill(found, trend(), costliest(all));
  waiting.hidden = true;
  draw();
  fill(root, page(say("Progress"), wins(tables, tables.length < 100), habits(), waiting, found));
  reviewLatest(left, (share) => {
    waiting.hidden = false;
    bar.value = share;
  }).then(
    () => {
      waiting.remove();
      draw();
    },
    (error) => {
      waiting.hidden = false;
      fill(
        waiting,
        h("p", { class: "problem" }, messageOf(error)),
        button(say("Try again"), () => show(root, _, left)),
      );
    },
  );
}

const habits = () =>
  glance([
    [streak(), sayCount("Day in a row", "Days in a row", streak())],
    [puzzleRating(), say("Puzzle rating")],
    [activity("daily").length, say("Daily deals")],
  ]);

function trend() {
  const lost = activity("round")
    .flatMap(([, { lost }]) => (typeof lost === "number" ? [lost] : []))
    .slice(-SHOWN);
  const heading = say("Points lost a round");
  if (!lost.length)
    return panel(
      heading,
      h(
        "p",
        {},
        say("Finish a round in a game without help, and the coach will measure your moves against its own."),
      ),
    );
  const smooth = lost.map((_, nth) => mean(lost.slice(Math.max(nth + 1 - SMOOTHED, 0), nth + 1)));
  const top = 2 * Math.ceil(Math.max(...smooth, 1) / 2);
  const lately = Math.min(lost.length, SMOOTHED);
  const caption = say(
    "What your moves cost against the coach's, judged by the cards that you could see. Luck plays no part, and lower is better.",
  );
  return panel(
    heading,
    h(
      "p",
      {},
      sayCount("{points} in your last round.", "{points} a round, over your last {n} rounds.", lately, {
        points: decimal(smooth[smooth.length - 1]),
      }),
    ),
    lost.length > 1
      ? plot(
          smooth.map((points) => points / top),
          caption,
          [],
          (share) => String(share * top),
          0,
        )
      : h("p", { class: "quiet" }, caption),
    h("p", { class: "quiet" }, say("Games with hints, the coach, the tracker or undo are left out.")),
  );
}

/** @param {Exercises} all */
function costliest({ kinds }) {
  const rounds = activity("round").slice(-SHOWN);
  /** @type {{kind: string, cost: number}[]} */
  const mistakes = rounds.flatMap(([, round]) => round.mistakes ?? []);
  const rows = kinds
    .map((kind) => {
      const own = mistakes.filter((mistake) => mistake.kind === kind.name);
      return { ...kind, count: own.length, cost: own.reduce((sum, { cost }) => sum + cost, 0) };
    })
    .filter(({ count }) => count)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 2)
    .map(({ name, title, count, cost }) => {
      const note = sayCount(
        "{n} mistake, {points} points in all",
        "{n} mistakes, {points} points in all",
        count,
        { points: decimal(cost) },
      );
      return h(
        "li",
        {},
        h("div", {}, h("b", {}, title), h("small", {}, note)),
        link(say("Practise"), `practice/kind/${name}`),
      );
    });
  return rows.length > 0 && panel(say("What costs you most"), h("ul", { class: "games" }, rows));
}
