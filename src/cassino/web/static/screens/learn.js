/** The list of lessons and puzzles. */

import { icon } from "../art/icons.js";
import { showRules } from "../game/rules.js";
import { exercises, isDone, nextPuzzle } from "../saved/progress.js";
import { fill, h } from "../ui/dom.js";
import { button, link, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const { lessons, puzzles, grades, today } = await exercises();
  const tick = (/** @type {string} */ name) =>
    isDone(name) && h("span", { role: "img", "aria-label": say("done") }, icon("tick"));
  const links = grades.map(({ name, title }) => {
    const numbers = puzzles[name];
    const solved = numbers.filter((number) => isDone(`puzzle/${number}`)).length;
    const words = [
      h("b", {}, title),
      h("small", {}, say("{solved} of {all}", { solved, all: numbers.length })),
    ];
    return link(words, `practice/${nextPuzzle(numbers)}`, "two-lines");
  });
  fill(
    root,
    page(
      say("Lessons & puzzles"),
      panel(
        say("Lessons"),
        h("p", {}, say("Each takes a move or two, at the real table.")),
        h(
          "div",
          { class: "grid" },
          lessons.map(({ name, title }, index) =>
            link([`${index + 1}. ${title}`, tick(`lesson/${name}`)], `practice/lesson/${name}`),
          ),
        ),
        button(say("Read the rules"), () => showRules("standard", 2), "plain"),
      ),
      panel(
        say("Puzzles"),
        h(
          "p",
          {},
          say(
            "In the last deal, every card is known. Find the one best move, then play it out against best defence.",
          ),
        ),
        link([say("Today's puzzle"), tick(`puzzle/${today}`)], `practice/puzzle/${today}`, "primary"),
        h("div", { class: "row even" }, links),
      ),
    ),
  );
}
