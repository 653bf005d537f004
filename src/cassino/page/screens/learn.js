/** The list of lessons and puzzles. */

import { icon } from "../art/icons.js";
import { catalogue } from "../backend/api.js";
import { fill, h, useStyle } from "../base/dom.js";
import { showRules } from "../board/rules.js";
import { Setup } from "../game/setup.js";
import { allActivity, dayOf } from "../saved/activity.js";
import { exercises, isDone, isSolved, nextPuzzle, ownMistakes, puzzleRating } from "../saved/progress.js";
import { reviewLatest } from "../saved/rounds.js";
import { ownRules } from "../saved/rules.js";
import { button, complain, link, messageOf, page, panel, things } from "../ui/widgets.js";
import { say, sayCount } from "../words/say.js";

/** @import { Exercises } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root, _path, left) {
  const [all, choices] = await Promise.all([exercises(), catalogue(), useStyle("learn")]);
  const setup = new Setup(choices, "setup");
  setup.onchange = () => show(root, [], left).then(() => root.querySelector("select")?.focus(), complain);
  const picker = setup.rulesField();
  const nearest = say("Lessons, puzzles and the daily deal use these rules: {rules}.", {
    rules: all.rules_title,
  });
  const mistakes = h("div", { class: "stack" });
  const rules = panel(
    say("The rules"),
    h("p", {}, say("Each takes a move or two, at the real table.")),
    lessons(all, "rules"),
    h(
      "div",
      { class: "row spread" },
      link(say("Your first round"), "practice/lesson/first", "plain"),
      button(say("Read the rules"), () => showRules(ownRules(), 2), "plain"),
    ),
  );
  const rest = [
    puzzles(all),
    panel(say("Your own mistakes"), mistakes),
    all.lessons.some(({ part }) => part === "strategy") &&
      panel(say("Strategy"), h("p", {}, say("What good players think about.")), lessons(all, "strategy")),
  ];
  const isNew = !Object.keys(allActivity()).some((key) => /^(tried|round|done\/puzzle)\//.test(key));
  const study = things([
    {
      sign: "search",
      title: say("Set up a position"),
      note: say("Ask the coach about any cards"),
      to: "editor",
    },
    { sign: "play", title: say("Watch two bots"), to: "watch" },
  ]);
  fill(
    root,
    page(
      say("Learn"),
      panel("", picker, h("p", { class: "quiet" }, nearest)),
      isNew ? [rules, rest[2], rest[0], rest[1]] : [...rest, rules],
      panel("", study),
    ),
  );
  drawMistakes(mistakes, say("Going over your latest rounds…"));
  reviewLatest(left).then(
    () => drawMistakes(mistakes, say("None are waiting.")),
    (error) => drawMistakes(mistakes, messageOf(error)),
  );
}

/** @param {boolean} done */
const tick = (done) => done && h("span", { role: "img", "aria-label": say("done") }, icon("tick"));

/**
 * @param {Exercises} all
 * @param {string} part
 */
function lessons(all, part) {
  const links = all.lessons
    .filter((lesson) => lesson.part === part)
    .map(({ name, title }, index) =>
      link([`${index + 1}. ${title}`, tick(isDone(`lesson/${name}`))], `practice/lesson/${name}`),
    );
  return h("div", { class: "grid lessons" }, links);
}

/** @param {Exercises} all */
function puzzles(all) {
  const known = allActivity();
  const today = `puzzle/${all.today}`;
  const grades = all.grades.map(({ name, title }) => {
    const numbers = all.puzzles[name];
    const solved = numbers.filter((number) => isSolved(`puzzle/${number}`, known)).length;
    const words = [
      h("b", {}, title),
      h("small", {}, say("{solved} of {all}", { solved, all: numbers.length })),
    ];
    return link(words, `practice/${nextPuzzle(all, name)}/of/${name}`, "two-lines");
  });
  return panel(
    say("Puzzles"),
    h("p", {}, say("Find the one best move. Only a first try without help counts as solved.")),
    h(
      "div",
      { class: "grid halves" },
      link([say("Today's puzzle"), tick(`puzzled/${dayOf()}` in known)], `practice/${today}`, "primary"),
      link(
        [
          h("b", {}, say("One at your level")),
          h("small", {}, say("Your rating: {rating}", { rating: puzzleRating() })),
        ],
        `practice/${nextPuzzle(all)}`,
        "two-lines",
      ),
    ),
    h("div", { class: "grid" }, grades),
  );
}

/**
 * @param {HTMLElement} box
 * @param {string} otherwise What to say if there are none.
 */
function drawMistakes(box, otherwise) {
  const { length } = ownMistakes();
  fill(
    box,
    h("p", {}, say("The coach goes over the rounds that you finish, and sets your mistakes as puzzles.")),
    length > 0
      ? link(sayCount("Put {n} mistake right", "Put {n} mistakes right", length), "practice/kind/any")
      : h("p", { class: "quiet" }, otherwise),
  );
}
