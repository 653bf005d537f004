/** `#/daily[/RULES]`. It is graded by the player's choices, so that luck has no part in what is shared. */

import { icon } from "../art/icons.js";
import { askPatiently } from "../backend/api.js";
import { recall, remember } from "../base/browser.js";
import { fill, h } from "../base/dom.js";
import { confetti } from "../board/confetti.js";
import { aboutSquares, gradeWord, squares, squareText } from "../game/grades.js";
import { playSolo } from "../game/solo.js";
import { allActivity, dayOf, noteActivity, streak } from "../saved/activity.js";
import { publicLink } from "../saved/link.js";
import { ownRules } from "../saved/rules.js";
import { share } from "../ui/share.js";
import { button, messageOf } from "../ui/widgets.js";
import { dated, say, sayAs, sayCount } from "../words/say.js";

/** @import { Solo, Study } from "../backend/types.js" */

/**
 * In this tab or another, or if it is finished, on any device. It keeps the rules that it began under.
 * @param {string} day
 * @param {string} wanted The rules, if it has not begun.
 * @returns {{moves: string[], rules: string}}
 */
function firstTry(day, wanted) {
  const begun = recall("daily", /** @type {Record<string, any>} */ ({}));
  const kept = allActivity()[`daily/${day}`] ?? { moves: begun[day] ?? [], rules: begun.rules };
  return { moves: kept.moves, rules: kept.moves.length ? (kept.rules ?? "standard") : wanted };
}

/** @type {import("../main.js").Screen} */
export function show(root, [wanted], left) {
  const [day, title] = [dayOf(), say("Daily deal")];

  /** @param {Solo} answer */
  function keep({ moves, lead, view: { rules } }) {
    remember("daily", { [day]: moves, rules });
    if (lead !== null) noteActivity(`daily/${day}`, { lead, moves, rules });
  }

  /**
   * @param {Solo} answer
   * @param {Study} study
   * @param {boolean} isPractice
   */
  function result({ view }, { rules, rounds }, isPractice) {
    const top = h("div", { class: "graded", role: "status" }, say("The coach is grading your moves…"));
    let lines = "";
    const sharing = button(
      [icon("share"), sayAs("a button", "Share")],
      async () =>
        lines &&
        share(`${lines}\n${await publicLink(`daily/${view.rules}`)}`, say("These lines give no card away.")),
      "primary",
    );
    sharing.setAttribute("aria-disabled", "true");

    async function grade() {
      const [grades] = (await askPatiently("study_marks", { rules, ...rounds[0] }, left))?.grades ?? [];
      if (!grades) return;
      const date = dated(new Date(`${day}T12:00`), { dateStyle: "medium" });
      lines = [
        `${say("Cassino daily deal, {day}", { day: date })} · ${view.rules_title}`,
        squareText(grades),
        ...(streak() > 1 ? [sayCount("{n} day in a row", "{n} days in a row", streak())] : []),
      ].join("\n");
      const note = isPractice ? say("Only your first try counts.") : aboutSquares();
      fill(top, h("b", {}, gradeWord(grades)), squares(grades), h("small", {}, note));
      sharing.removeAttribute("aria-disabled");
      if (!grades.includes(0))
        confetti(top.closest("dialog") ?? root, { x: innerWidth / 2, y: innerHeight / 4 }, 260, 24);
    }

    grade().catch((error) => fill(top, messageOf(error)));
    return { top, button: !isPractice && sharing };
  }

  const deal = { day, rules: firstTry(day, wanted || ownRules()).rules };
  return playSolo(
    root,
    { name: "daily", deal, title, firstTry: () => firstTry(day, deal.rules).moves, keep, result },
    left,
  );
}
