/** `#/review/[own/]SOURCE/ROUND/SEAT/STEP`: a guided tour of a round, or with round 0, of a whole game. */

import { drawMoment } from "../analysis/moment.js";
import { stopsOf } from "../analysis/tour.js";
import { portrait } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { ask, askPatiently } from "../backend/api.js";
import { fill, go, h, useStyle } from "../base/dom.js";
import { aboutSquares, gradeWord, squares } from "../game/grades.js";
import { isPacked, unpack } from "../saved/link.js";
import { button, choice, figures, ignoreSecondTap, link, page, panel, things } from "../ui/widgets.js";
import { say, sayAs, signed } from "../words/say.js";

/** @import { Marks, TableStudy } from "../backend/types.js" */
/** @import { Stop } from "../analysis/tour.js" */

const points = (/** @type {number} */ gain) => say("{points} points", { points: signed(gain) });

/** @type {import("../main.js").Screen} */
export async function show(root, path, left) {
  const own = path[0] === "own" ? ["own"] : []; // a packed round that this player has just played
  const [source = "", round = "0", whose, first = "0"] = path.slice(own.length);
  await useStyle("review");
  /** @type {Pick<TableStudy, "study"> & Partial<TableStudy>} */
  const found = isPacked(source)
    ? { study: await unpack(source) }
    : await ask("study_table", { table_id: source });
  const { study, stood_in: stoodIn = [] } = found;
  const you = found.seat ?? (own.length ? study.bots.indexOf(null) : null);
  const numbers = study.rounds
    .map((_, nth) => nth + 1)
    .filter((each) => !Number(round) || each === Number(round));
  if (!numbers.length) return go(`analysis/${source}/${Number(round) || 1}`, true); // it says why not
  const seat =
    study.names[Number(whose)] === undefined ? (you ?? Math.max(study.bots.indexOf(null), 0)) : Number(whose);
  const bar = h("progress", { max: numbers.length, value: 0, "aria-label": say("Rounds reviewed") });
  const body = h(
    "div",
    { class: "stack tour" },
    panel("", h("p", { role: "status" }, say("The coach is grading your moves…")), bar),
  );
  fill(root, page(say("Review"), body));

  const { rules, names, bots: levels } = study;
  const { view } = await ask("study_steps", {
    rules,
    position: study.rounds[0].position,
    names,
    levels,
    seat,
    you,
  });
  /** @type {[number, Marks][]} */
  const judged = [];
  for (const number of numbers) {
    const marks = await askPatiently("study_marks", { rules, ...study.rounds[number - 1] }, left);
    if (!marks) return;
    bar.value = judged.push([number, marks]);
  }
  const stops = stopsOf(judged, seat, view.sides, stoodIn);
  const faceOf = (/** @type {number} */ each) =>
    portrait({ name: names[each], bot: levels[each] }, view.sides[each]);
  const address = (/** @type {number} */ each, step = 0) =>
    ["review", ...own, source, Number(round) || 0, each, step].join("/");
  const wayOut = found.withheld
    ? link(say("Back to the game"), `table/${source}`, "primary")
    : link(say("Home"), "", "primary");

  /** @param {Stop} stop */
  function heading({ seat: mover, kind, moment }) {
    const facts = { name: view.names[mover] };
    if (kind) return mover === you ? say("Your slip") : say("A slip by {name}", facts);
    if (mover !== you) return say("The best move by {name}", facts);
    return moment.is_hard ? say("Well found: your best move") : say("Your best move");
  }

  const where = (/** @type {Stop} */ { round, number }) =>
    say("Round {round}, move {number}", { round, number });

  function summary() {
    const grades = judged.map(([, marks]) => marks.grades[seat]).filter(({ length }) => length);
    const free = judged.flatMap(([, { moves }]) =>
      moves.filter((mark) => mark.seat === seat && !mark.is_forced),
    );
    const facts = { good: free.filter(({ cost }) => !cost).length, all: free.length };
    const seats = view.names.map((name, each) => /** @type {[number, string]} */ ([each, name]));
    const list = stops.map((stop, nth) => ({
      sign: stop.kind ? faceOf(stop.seat) : /** @type {const} */ ("star"),
      title: heading(stop),
      note: stop.move,
      to: () => visit(nth + 1),
      beside: stop.cost > 0 && h("span", { class: "tag" }, points(-stop.cost)),
    }));
    return [
      panel(
        "",
        h(
          "div",
          { class: "graded" },
          h(
            "h2",
            { tabindex: -1 },
            seat === you ? say("How you played") : say("How {name} played", { name: view.names[seat] }),
          ),
          grades.length > 0 && h("b", {}, gradeWord(grades.flat())),
          grades.map(squares),
          h("span", {}, say("Choices as good as the coach's: {good} of {all}", facts)),
          h("small", {}, aboutSquares()),
        ),
        !stops.some((stop) => stop.kind && stop.seat === seat) &&
          h("p", {}, say("No clear mistakes. Well played.")),
        things(list),
      ),
      panel(
        "",
        luck(judged, seat),
        choice(say("Whose play"), seats, seat, (each) => go(address(each), true)),
      ),
    ];
  }

  /** @param {Stop} stop */
  function moment(stop) {
    const { seat: mover, round: number, number: move, kind, cost } = stop;
    const facts = { name: view.names[mover] };
    const canRetry =
      kind && mover === found.seat && judged.some(([each, { leads }]) => each === number && leads);
    return panel(
      "",
      h(
        "div",
        { class: "mover" },
        faceOf(mover),
        h("div", {}, h("h2", { tabindex: -1 }, heading(stop)), h("small", {}, where(stop))),
        h(
          "span",
          { class: "tag" },
          kind ? (cost ? points(-cost) : say("Changed the result")) : points(stop.moment.margin),
        ),
      ),
      drawMoment(
        stop.moment,
        mover === you
          ? { hand: say("Your hand"), played: say("You played:") }
          : {
              hand: say("Cards that {name} held", facts),
              played: say("{name} played:", facts),
              to: say("The coach tells {name}:", facts),
            },
      ),
      canRetry ? link(say("Try it again"), `practice/retry/${source}/${number}/${move}`, "plain") : null,
    );
  }

  /** @param {number} step 0 is the summary. */
  function visit(step) {
    const stop = step ? stops[step - 1] : undefined;
    const place = stop ? [stop.round, stop.number] : [numbers[0], 1];
    const ways = h(
      "div",
      { class: "panel sticky ways" },
      stop &&
        h(
          "button",
          {
            type: "button",
            class: "tool",
            "aria-label": say("Back one step"),
            onclick: () => visit(step - 1),
          },
          icon("back"),
        ),
      link(say("Full board"), ["analysis", source, ...place, seat].join("/")),
      step < stops.length ? button([say("Next"), icon("next")], () => visit(step + 1), "primary") : wayOut,
    );
    fill(body, stop ? moment(stop) : summary(), ways);
    history.replaceState(null, "", `#/${address(seat, step)}`);
    scrollTo(0, 0);
    ignoreSecondTap();
    body.querySelector("h2")?.focus({ preventScroll: true });
  }

  visit(Math.min(Math.max(Math.trunc(Number(first)) || 0, 0), stops.length));
}

/**
 * How much of the seat's lead in these rounds came by play.
 * @param {[number, Marks][]} judged
 * @param {number} seat
 */
function luck(judged, seat) {
  const finished = judged.flatMap(([, { gains, play }]) => (gains ? [[gains[seat], play[seat]]] : []));
  const [lead, play] = [0, 1].map(
    (part) => Math.round(10 * finished.reduce((sum, each) => sum + each[part], 0)) / 10,
  );
  const table = figures(
    [sayAs("where points came from", "From"), say("Points")],
    [
      [sayAs("as against luck", "Play"), signed(play)],
      [say("Luck"), signed(lead - play)],
      [say("In all"), signed(lead)],
    ],
    "running",
  );
  const how = say("Play counts each side's weaker moves against it. Whatever they do not explain is luck.");
  return (
    finished.length > 0 &&
    h("details", {}, h("summary", {}, say("Luck and play")), table, h("p", { class: "quiet" }, how))
  );
}
