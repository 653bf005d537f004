/** What there is to do today. It is drawn from what this browser remembers, so it never waits. */

import { icon } from "../art/icons.js";
import { go, h } from "../base/dom.js";
import { activity, allActivity, dayOf, streak } from "../saved/activity.js";
import { guarded } from "../ui/widgets.js";
import { say, sayCount, signed } from "../words/say.js";

/**
 * @param {Parameters<typeof icon>[0]} sign
 * @param {string} title
 * @param {string} note
 * @param {string | (() => Promise<string>)} path
 */
function thing(sign, title, note, path) {
  const shown = [icon(sign), h("span", {}, h("b", {}, title), h("small", {}, note))];
  return h(
    "li",
    {},
    typeof path === "string"
      ? h("a", { href: `#/${path}` }, shown)
      : h("button", { type: "button", onclick: guarded(async () => go(await path())) }, shown),
  );
}

async function todaysPuzzle() {
  const { exercises } = await import("../saved/progress.js");
  return `practice/puzzle/${(await exercises()).today}`;
}

async function nextLesson() {
  const { exercises, isDone } = await import("../saved/progress.js");
  const next = (await exercises()).lessons.find(({ name }) => !isDone(`lesson/${name}`));
  return next ? `practice/lesson/${next.name}` : "learn";
}

export function today() {
  const daily = new Map(activity("daily")).get(dayOf());
  const lessons = activity("done/lesson").length;
  const rounds = activity("round");
  const isNew = !lessons && !activity("played").length;
  const hasPuzzled = `puzzled/${dayOf()}` in allActivity();
  const days = streak();
  const lesson = isNew
    ? thing("rules", say("New to Cassino?"), say("Learn it in five minutes"), "practice/lesson/pair")
    : thing(
        "rules",
        say("Your next lesson"),
        sayCount("{n} lesson done", "{n} lessons done", lessons),
        nextLesson,
      );
  const hasMistakes = rounds.slice(-10).some(([, { mistakes }]) => mistakes?.length);
  const things = [
    isNew && lesson,
    thing(
      daily ? "tick" : "calendar",
      say("Daily deal"),
      daily
        ? say("Your lead: {lead}", { lead: signed(Number(daily.lead), 0) })
        : say("One round, the same for everyone"),
      "daily",
    ),
    thing(
      hasPuzzled ? "tick" : "star",
      say("Puzzle of the day"),
      hasPuzzled ? say("There is a new one tomorrow") : say("Find the best move"),
      todaysPuzzle,
    ),
    !isNew &&
      (hasMistakes
        ? thing("chart", say("Your progress"), say("See what costs you most, and practise it"), "progress")
        : lesson),
  ];
  const run =
    days > 1 && h("span", { class: "tag" }, sayCount("{n} day in a row", "{n} days in a row", days));
  return h(
    "section",
    { class: "panel" },
    h("div", { class: "row tight" }, h("h2", {}, say("Today")), run),
    h("ul", { class: "things" }, things),
  );
}
