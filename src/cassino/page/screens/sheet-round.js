/** The form for one round of the score sheet. What follows from the typed numbers is filled in. */

import { ask } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { choice, figures, guarded, messageOf } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { ScoredSheet, SheetRound } from "../backend/types.js" */
/** @import { Paper } from "./sheet.js" */

/**
 * @param {Paper} paper
 * @param {ScoredSheet} scored
 * @param {SheetRound} given
 * @param {(entry: SheetRound) => void} changed
 * @param {(entry: SheetRound) => Promise<void>} save
 */
export function roundForm(paper, { sides, counts, takers }, given, changed, save) {
  const problem = h("p", { class: "problem", role: "alert" });
  const { claim: _, ...taken } = given.takers; // a round that is counted was not claimed
  const inputs = counts.map(({ name, label }) =>
    sides.map((side, index) =>
      h("input", {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: 999,
        value: given.counts[name]?.[index],
        "aria-label": say("{item} for {name}", { item: label, name: side }),
        oninput: update,
      }),
    ),
  );
  let latest = 0;

  /** @returns {SheetRound} */
  const entry = () => ({
    counts: Object.fromEntries(
      counts.map(({ name }, row) => [
        name,
        inputs[row].map((input) => (input.value ? Math.trunc(input.valueAsNumber) : null)),
      ]),
    ),
    takers: taken,
  });

  async function update() {
    const asked = ++latest;
    changed(entry());
    /** @type {Partial<ScoredSheet>} */
    const answer = await ask("score_sheet", { ...paper, rounds: [], draft: entry() }).catch((error) => ({
      problem: messageOf(error),
    }));
    if (asked !== latest) return;
    fill(problem, answer.problem);
    for (const [row, { name }] of counts.entries()) {
      for (const [side, input] of inputs[row].entries())
        input.placeholder = String(answer.draft?.counts[name]?.[side] ?? "");
    }
  }

  const submit = guarded(() => {
    latest++;
    return save(entry()).catch((error) => fill(problem, messageOf(error)));
  });
  update();
  return h(
    "form",
    { class: "stack", onsubmit: submit },
    counts.length > 0 &&
      figures(
        [say("How many"), ...sides],
        counts.map(({ label }, row) => [label, ...inputs[row]]),
        "entry",
      ),
    takers.map(({ name, label }) =>
      choice(
        label,
        sides.map((side, index) => [index, side]),
        taken[name],
        (side) => {
          taken[name] = side;
          update();
        },
      ),
    ),
    problem,
    h("button", { class: "button primary" }, say("Score the round")),
  );
}
