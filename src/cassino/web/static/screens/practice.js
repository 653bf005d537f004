/** A lesson, a puzzle or a second try, at the real table. */

import { post } from "../api.js";
import { announce, fill, h } from "../dom.js";
import { exercises, markDone, nextPuzzle } from "../exercises.js";
import { itemised } from "../game/count.js";
import { sound } from "../sound.js";
import { Stage } from "../table/stage.js";
import { button, dialog, link } from "../widgets.js";
import { spoken } from "../words.js";

/**
 * @typedef {{view: import("../types.js").View, title: string, prompt: string, moves: string[],
 *   verdict: {right: boolean, text: string, done: boolean} | null}} Answer
 */

/** @type {import("../types.js").Screen} */
export async function show(root, path, left) {
  const exercise = path.join("/");
  /** @type {[Answer, import("../exercises.js").Exercises]} */
  let [answer, all] = await Promise.all([post("practice", { exercise }), exercises()]);
  const stage = new Stage(
    root,
    answer.view,
    {
      choices: (card, cards) => post("practice/selection", { exercise, moves: answer.moves, card, cards }),
      async play(move) {
        answer = await post("practice", { exercise, moves: answer.moves, move });
        if (answer.verdict?.right) return void stage.show(answer.view);
        stage.select(null, []);
        tell();
      },
      settled: tell,
    },
    left,
  );

  function tell() {
    const { title, prompt, verdict, view } = answer;
    const wrong = verdict?.right === false;
    const text = wrong ? `${verdict.text} Try again.` : prompt || verdict?.text || "";
    const [heading, kind] = wrong
      ? ["Not that one", "wrong"]
      : verdict?.done
        ? ["Well done", "right"]
        : [title, ""];
    stage.frame.notice.className = `notice teacher ${kind}`;
    fill(
      stage.frame.notice,
      h("p", {}, h("b", {}, `${heading}. `), text),
      wrong && exercise.startsWith("puzzle/") && h("p", {}, prompt),
    );
    announce(spoken(text));
    if (!verdict?.done) return;
    if (path[0] !== "retry") markDone(exercise);
    sound("sweep");
    const onward = following(path, all);
    const count =
      view.rounds.length > 0 &&
      button(
        "See the score",
        () => dialog("The score", [itemised(view, view.rounds[0])], { kind: "count" }),
        "trail",
      );
    fill(stage.frame.extras, onward, count);
    onward.focus();
  }

  document.title = `${answer.title} · Cassino`;
  stage.frame.root.classList.add("practice");
  stage.frame.tools.append(
    h(
      "a",
      { class: "tool words", href: path[0] === "retry" ? `#/review/${path[1]}` : "#/learn" },
      path[0] === "retry" ? "Review" : `All ${path[0]}s`,
    ),
  );
  await stage.show(answer.view);
}

/**
 * @param {string[]} path
 * @param {import("../exercises.js").Exercises} all
 */
function following([kind, name], { lessons, puzzles }) {
  if (kind === "retry") return link("Back to the review", `review/${name}`, "capture");
  if (kind === "puzzle") {
    const grade = Object.values(puzzles).find((numbers) => numbers.includes(Number(name))) ?? [];
    return link(
      "Next puzzle",
      `practice/${nextPuzzle(grade.filter((number) => number !== Number(name)))}`,
      "capture",
    );
  }
  const next = lessons[lessons.findIndex((lesson) => lesson.name === name) + 1];
  return next
    ? link("Next lesson", `practice/lesson/${next.name}`, "capture")
    : link("Play a game", "", "capture");
}
