/** `practice/EXERCISE[/of/COURSE]` is an exercise, and `practice/kind/KIND` leads to the next of a kind. */

import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { fill, go, h, setTitle, useStyle } from "../base/dom.js";
import { firstGame, nextOfKind, onward } from "../learn/course.js";
import { Exercise } from "../learn/exercise.js";
import { dayOf } from "../saved/activity.js";
import { exercises } from "../saved/progress.js";
import { reviewLatest } from "../saved/rounds.js";
import { ownRules } from "../saved/rules.js";
import { button, link, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root, path, left) {
  if (path[0] === "kind") return practiseKind(root, path[1] ?? "any", left);
  const [name, course] = path.join("/").split("/of/");
  const [type, ...rest] = name.split("/");
  const rules = ownRules();
  const [answer, all] = await Promise.all([
    ask("practise", { exercise: name, rules }),
    exercises(),
    useStyle("learn"),
  ]);
  const rating = type === "puzzle" ? all.ratings[Number(rest[0]) - 1] : undefined;
  const day = rating && Number(rest[0]) === all.today ? dayOf() : undefined;
  const about = { name, rules, rating, day, onward: () => onward(all, [type, ...rest], course) };
  const { stage } = new Exercise(root, about, answer, left);
  const [back, words] =
    type === "retry"
      ? [`review/${rest[0]}`, say("Review")]
      : ["learn", type === "puzzle" ? say("All puzzles") : say("All lessons")];
  setTitle(answer.title);
  stage.frame.corner.append(
    name === "lesson/first"
      ? button(say("Skip"), firstGame, "skip")
      : h("a", { class: "tool", href: `#/${back}`, "aria-label": words, title: words }, icon("close")),
  );
  await stage.show(answer.view);
}

/**
 * @param {HTMLElement} root
 * @param {string} kind
 * @param {AbortSignal} left
 */
async function practiseKind(root, kind, left) {
  const all = await exercises();
  const found = all.kinds.find(({ name }) => name === kind);
  const title = found?.title ?? say("Your own mistakes");
  let next = await nextOfKind(all, found ? kind : "any");
  if (!next) {
    fill(root, page(title, panel("", h("p", { role: "status" }, say("Going over your latest rounds…")))));
    await reviewLatest(left);
    next = await nextOfKind(all, found ? kind : "any");
  }
  if (left.aborted) return;
  if (next) return go(next, true);
  const ways = [
    link(say("Play a game"), "", "primary"),
    found?.lesson && link(say("The lesson again"), `practice/lesson/${found.lesson}`),
    link(say("Learn"), "learn"),
  ];
  const text = say("No mistakes are waiting here. Any from your next games will come here to be put right.");
  fill(root, page(title, panel("", h("p", {}, text), h("div", { class: "row" }, ways))));
}
