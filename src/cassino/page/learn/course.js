/**
 * Which exercise comes next. A course is the last part of an exercise's address: `of/KIND` for one's
 * own mistakes of a kind, `of/any` for all of them, and `of/GRADE` for puzzles.
 */

import { ask, catalogue } from "../backend/api.js";
import { isRefusal } from "../base/refusal.js";
import { Setup } from "../game/setup.js";
import { isDone, nextPuzzle, ownMistakes } from "../saved/progress.js";
import { button, link } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Exercises } from "../backend/types.js" */

/**
 * The lesson on a kind of mistake, then the player's own. Nothing, if none is left.
 * @param {Exercises} all
 * @param {string} kind Or "any".
 */
export async function nextOfKind({ kinds }, kind) {
  const lesson = kinds.find(({ name }) => name === kind)?.lesson;
  if (lesson && !isDone(`lesson/${lesson}`)) return `practice/lesson/${lesson}/of/${kind}`;
  for (const { exercise } of ownMistakes(kind === "any" ? undefined : kind)) {
    try {
      await ask("practise", { exercise });
      return `practice/${exercise}/of/${kind}`;
    } catch (error) {
      if (!isRefusal(error, "no_table", "no_exercise")) throw error; // deleted, or on another device
    }
  }
  return null;
}

export const firstGame = async () => new Setup(await catalogue(), "setup").beginGently();

/**
 * The way on from an exercise that is done.
 * @param {Exercises} all
 * @param {string[]} exercise
 * @param {string} [course]
 */
export function onward(all, [type, ...name], course) {
  if (type === "puzzle") {
    const grade = course && Object.hasOwn(all.puzzles, course) ? course : undefined;
    return link(
      say("Next puzzle"),
      `practice/${nextPuzzle(all, grade)}${grade ? `/of/${grade}` : ""}`,
      "capture",
    );
  }
  if (course)
    return link(
      type === "lesson" ? say("Your own mistakes") : say("Next mistake"),
      `practice/kind/${course}`,
      "capture",
    );
  if (type === "retry") return link(say("Back to the review"), `review/${name[0]}`, "capture");
  if (name[0] === "first") return button(say("Play a short game"), firstGame, "capture");
  const place = all.lessons.findIndex((lesson) => lesson.name === name[0]);
  const [present, next] = all.lessons.slice(place);
  return next?.part === present.part
    ? link(say("Next lesson"), `practice/lesson/${next.name}`, "capture")
    : link(say("Play a game"), "", "capture");
}
