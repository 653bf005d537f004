/** The list of lessons and puzzles. */

import { icon } from "../art/icons.js";
import { fill, h } from "../dom.js";
import { exercises, isDone, nextPuzzle } from "../exercises.js";
import { showRules } from "../rules.js";
import { button, link, page, panel } from "../widgets.js";

/** @type {import("../types.js").Screen} */
export async function show(root) {
  const { lessons, puzzles, today } = await exercises();
  const tick = (/** @type {string} */ name) =>
    isDone(name) && h("span", { role: "img", "aria-label": "done" }, icon("tick"));
  const grades = Object.entries(puzzles).map(([grade, numbers]) => {
    const solved = numbers.filter((number) => isDone(`puzzle/${number}`)).length;
    const words = [
      h("b", {}, grade[0].toUpperCase() + grade.slice(1)),
      h("small", {}, `${solved} of ${numbers.length}`),
    ];
    return link(words, `practice/${nextPuzzle(numbers)}`, "two-lines");
  });
  fill(
    root,
    page(
      "Lessons & puzzles",
      panel(
        "Lessons",
        h("p", {}, "Each takes a move or two, at the real table."),
        h(
          "div",
          { class: "grid" },
          lessons.map(({ name, title }, index) =>
            link([`${index + 1}. ${title}`, tick(`lesson/${name}`)], `practice/lesson/${name}`),
          ),
        ),
        button("Read the rules", () => showRules("standard", 2), "plain"),
      ),
      panel(
        "Puzzles",
        h(
          "p",
          {},
          "In the last deal, every card is known. Find the one best move, then play it out against best defence.",
        ),
        link(["Today's puzzle", tick(`puzzle/${today}`)], `practice/puzzle/${today}`, "primary"),
        h("div", { class: "row even" }, grades),
      ),
    ),
  );
}
