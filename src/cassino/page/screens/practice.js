/**
 * `practice/EXERCISE[/of/COURSE]` is an exercise, and `practice/kind/KIND` leads to the next of a kind.
 * `practice/EXERCISE/for/TABLE` is taken while that table fills, under its rules.
 */

import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { listen } from "../backend/socket.js";
import { fill, go, h, setTitle, useStyle } from "../base/dom.js";
import { firstGame, nextOfKind, onward } from "../learn/course.js";
import { Exercise } from "../learn/exercise.js";
import { dayOf } from "../saved/activity.js";
import { exercises } from "../saved/progress.js";
import { reviewLatest } from "../saved/rounds.js";
import { ownRules } from "../saved/rules.js";
import { button, dialog, link, page, panel } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root, path, left) {
  if (path[0] === "kind") return practiseKind(root, path[1] ?? "any", left);
  const [wanted, waiting] = path.join("/").split("/for/");
  const [name, course] = wanted.split("/of/");
  const [type, ...rest] = name.split("/");
  const table = waiting ? await ask("view", { table_id: waiting }) : undefined;
  const rules = table?.rules ?? ownRules();
  const toTable = (/** @type {string} */ kind) =>
    link(sayAs("go back to a game", "To the table"), `table/${waiting}`, kind);
  const [answer, all] = await Promise.all([
    ask("practise", { exercise: name, rules }),
    exercises(),
    useStyle("learn"),
  ]);
  const rating = type === "puzzle" ? all.ratings[Number(rest[0]) - 1] : undefined;
  const day = rating && Number(rest[0]) === all.today ? dayOf() : undefined;
  const about = {
    name,
    rules,
    rating,
    day,
    onward: () => (table ? toTable("capture") : onward(all, [type, ...rest], course)),
  };
  const { stage } = new Exercise(root, about, answer, left);
  const [back, words] =
    type === "retry"
      ? [`review/${rest[0]}`, say("Review")]
      : ["learn", type === "puzzle" ? say("All puzzles") : say("All lessons")];
  setTitle(answer.title);
  stage.frame.corner.append(
    name === "lesson/first"
      ? table
        ? toTable("skip")
        : button(say("Skip"), firstGame, "skip")
      : h("a", { class: "tool", href: `#/${back}`, "aria-label": words, title: words }, icon("close")),
  );
  if (table) callBack(table.id, left, toTable);
  await stage.show(answer.view);
}

/**
 * Say when the wait for a table is over. The socket also shows the others that this player is still here.
 * @param {string} id
 * @param {AbortSignal} left
 * @param {(kind: string) => HTMLElement} toTable
 */
function callBack(id, left, toTable) {
  const line = new AbortController();
  left.addEventListener("abort", () => line.abort());
  /** @type {(title: string, text: string, way: HTMLElement) => void} */
  const tell = (title, text, way) => {
    line.abort();
    dialog(title, [h("p", {}, text)], { buttons: [way] });
  };
  const view = (/** @type {import("../backend/types.js").TableView} */ { started, seat }) =>
    started &&
    (seat === null
      ? tell(say("The game has begun"), say("Every seat is taken, so you are watching."), toTable(""))
      : tell(say("The game has begun"), say("Every seat is filled."), toTable("primary")));
  const closed = say("This table has been cancelled, or was left empty for too long.");
  const gone = () => tell(say("The table is closed"), closed, link(say("Home"), ""));
  if (!left.aborted) listen(`tables/${id}`, () => ({}), { view, online() {}, gone }, line.signal);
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
