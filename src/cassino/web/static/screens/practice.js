/** A lesson, a puzzle or a second try, at the real table. */

import { ask } from "../backend/api.js";
import { Stage } from "../board/stage.js";
import { itemised } from "../game/count.js";
import { exercises, markDone, nextPuzzle } from "../saved/progress.js";
import { announce, fill, h, setTitle } from "../ui/dom.js";
import { sound } from "../ui/sound.js";
import { button, dialog, link } from "../ui/widgets.js";
import { spoken } from "../words/names.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root, path, left) {
  const exercise = path.join("/");
  let [answer, all] = await Promise.all([ask("practise", { exercise }), exercises()]);
  const stage = new Stage(
    root,
    answer.view,
    {
      choices: (card, cards) => ask("practice_selection", { exercise, moves: answer.moves, card, cards }),
      async play(move) {
        answer = await ask("practise", { exercise, moves: answer.moves, move });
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
    const text = wrong ? say("{fault} Try again.", { fault: verdict.text }) : prompt || verdict?.text || "";
    const [heading, kind] = wrong
      ? [say("Not that one"), "wrong"]
      : verdict?.done
        ? [say("Well done"), "right"]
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
        say("See the score"),
        () => dialog(say("The score"), [itemised(view, view.rounds[0])], { kind: "count" }),
        "trail",
      );
    fill(stage.frame.extras, onward, count);
    onward.focus();
  }

  setTitle(answer.title);
  stage.frame.root.classList.add("practice");
  stage.frame.tools.append(
    h(
      "a",
      { class: "tool words", href: path[0] === "retry" ? `#/review/${path[1]}` : "#/learn" },
      path[0] === "retry" ? say("Review") : path[0] === "puzzle" ? say("All puzzles") : say("All lessons"),
    ),
  );
  await stage.show(answer.view);
}

/**
 * @param {string[]} path
 * @param {import("../backend/types.js").Exercises} all
 */
function following([kind, name], { lessons, puzzles }) {
  if (kind === "retry") return link(say("Back to the review"), `review/${name}`, "capture");
  if (kind === "puzzle") {
    const grade = Object.values(puzzles).find((numbers) => numbers.includes(Number(name))) ?? [];
    return link(
      say("Next puzzle"),
      `practice/${nextPuzzle(grade.filter((number) => number !== Number(name)))}`,
      "capture",
    );
  }
  const next = lessons[lessons.findIndex((lesson) => lesson.name === name) + 1];
  return next
    ? link(say("Next lesson"), `practice/lesson/${next.name}`, "capture")
    : link(say("Play a game"), "", "capture");
}
