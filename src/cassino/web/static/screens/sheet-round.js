/** The form for one round of the score sheet. What follows from the typed numbers is filled in. */

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { choice, figures, guarded, messageOf } from "../widgets.js";

/** @import { Entry, Paper, Scored } from "./sheet.js" */

/**
 * @param {Paper} paper
 * @param {Scored} scored
 * @param {Entry} given
 * @param {(entry: Entry) => void} changed
 * @param {(entry: Entry) => Promise<void>} save
 */
export function roundForm(paper, { sides, counts, takers }, given, changed, save) {
  const problem = h("p", { class: "problem", role: "alert" });
  const taken = { ...given.takers };
  const inputs = counts.map(({ name, label }) =>
    sides.map((side, index) =>
      h("input", {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: 999,
        value: given.counts[name]?.[index],
        "aria-label": `${label} for ${side}`,
        oninput: update,
      }),
    ),
  );
  let latest = 0;

  /** @returns {Entry} */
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
    /** @type {Partial<Scored>} */
    const answer = await post("sheet", { ...paper, rounds: [], draft: entry() }).catch((error) => ({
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
        ["How many", ...sides],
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
    h("button", { class: "button primary" }, "Score the round"),
  );
}
