/** What there is to do today. It is drawn from what this browser remembers, so it never waits. */

import { portrait } from "../art/faces.js";
import { go, h, upTo } from "../base/dom.js";
import { activity, allActivity, dayOf, streak } from "../saved/activity.js";
import { things } from "../ui/widgets.js";
import { dated, say, sayCount } from "../words/say.js";

async function todaysPuzzle() {
  const { exercises } = await import("../saved/progress.js");
  go(`practice/puzzle/${(await exercises()).today}`);
}

async function nextLesson() {
  const { exercises, isDone } = await import("../saved/progress.js");
  const next = (await exercises()).lessons.find(
    ({ name, part }) => part !== "first" && !isDone(`lesson/${name}`),
  );
  go(next ? `practice/lesson/${next.name}` : "learn");
}

/** The last seven days' daily deals. Nobody is shown an empty week. */
function week() {
  const known = allActivity();
  const days = upTo(7).map((nth) => {
    const day = new Date();
    day.setDate(day.getDate() + nth - 6);
    return { letter: dated(day, { weekday: "narrow" }), isDone: `daily/${dayOf(day)}` in known };
  });
  const done = days.filter(({ isDone }) => isDone).length;
  const label = say("Daily deals in the last seven days: {count}", { count: done });
  const marks = days.map(({ letter, isDone }) => h("i", { class: isDone && "done", "data-day": letter }));
  return done > 0 && h("span", { class: "week", role: "img", "aria-label": label, title: label }, marks);
}

/** @param {import("../game/setup.js").Setup} setup */
export function today(setup) {
  const [hasDealt, hasPuzzled] = ["daily", "puzzled"].map((kind) => `${kind}/${dayOf()}` in allActivity());
  const lessons = activity("done/lesson").filter(([name]) => name !== "first").length;
  const days = streak();
  const tomorrow = say("There is a new one tomorrow");
  const list = things([
    {
      sign: portrait(setup.level),
      title: say("The ladder"),
      note: say("Ten opponents, and your feats"),
      to: "ladder",
    },
    {
      sign: hasDealt ? "tick" : "calendar",
      title: say("Daily deal"),
      note: hasDealt ? tomorrow : say("One round, the same for everyone"),
      to: "daily",
      beside: week(),
    },
    {
      sign: hasPuzzled ? "tick" : "star",
      title: say("Puzzle of the day"),
      note: hasPuzzled ? tomorrow : say("Find the best move"),
      to: todaysPuzzle,
    },
    lessons > 0 && {
      sign: "rules",
      title: say("Your next lesson"),
      note: sayCount("{n} lesson done", "{n} lessons done", lessons),
      to: nextLesson,
    },
    {
      sign: portrait({ bot: "random" }),
      title: say("Stealing Bundles"),
      note: say("The children's game"),
      to: () => setup.beginBundles(),
    },
  ]);
  const run =
    days > 1 && h("span", { class: "tag" }, sayCount("{n} day in a row", "{n} days in a row", days));
  return h(
    "section",
    { class: "panel" },
    h("div", { class: "row tight" }, h("h2", {}, say("Today")), run),
    list,
  );
}
