/** The score sheet for a game with real cards. The back end scores it; this browser keeps it. */

import { ask, catalogue } from "../backend/api.js";
import { remember } from "../base/browser.js";
import { fill, h } from "../base/dom.js";
import { allRules, showRules } from "../board/rules.js";
import { storedSheet } from "../saved/rules.js";
import { agreed, button, dialog, figures, guarded, nameInput, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { roundForm } from "./sheet-round.js";
import { choicesFor, nameFields, namesIn, startForm } from "./sheet-start.js";

/** @import { SheetRound } from "../backend/types.js" */
/** @typedef {{rules: string, names: string[], dealer: number, rounds: SheetRound[], draft?: SheetRound}} Paper */

/**
 * Whether another tab has changed the sheet since this one read it. Drafts do not count.
 * @param {Paper | null} read
 */
function isOutdated(read) {
  const [then, now] = [read, storedSheet()].map((paper) =>
    JSON.stringify(paper && { ...paper, draft: null }),
  );
  return then !== now;
}

/** @param {HTMLElement} root */
export async function show(root) {
  const paper = storedSheet();
  await (paper ? keepScore(root, paper, paper) : begin(root, null));
}

/**
 * @param {HTMLElement} root
 * @param {Paper | null} last
 */
async function begin(root, last) {
  const form = await startForm(
    last,
    async (paper) => (await mayReplace(last)) && keepScore(root, last, paper),
  );
  if (last) form.append(button(say("Keep the last sheet"), () => show(root), "plain"));
  fill(root, page(say("Score sheet"), form));
}

/** @param {Paper | null} last */
const mayReplace = async (last) =>
  !last?.rounds.length ||
  agreed(say("Start a new sheet?"), say("The rounds on the last sheet will be lost."), say("New sheet"));

/**
 * Score the paper, and only if that works, save and show it.
 * @param {HTMLElement} root
 * @param {Paper | null} read What it is a change to.
 * @param {Paper} paper
 */
async function keepScore(root, read, paper) {
  const [scored, sets] = await Promise.all([ask("score_sheet", paper), catalogue()]);
  const title = choicesFor(allRules(sets), paper.rules)?.set.title ?? scored.rules_title;
  const { sides, scores, totals, winner } = scored;
  if (isOutdated(read)) {
    const isNextRound = paper.rounds.length > (read?.rounds.length ?? 0);
    const now = storedSheet();
    if (now && isNextRound) remember("sheet", { ...now, draft: paper.rounds.at(-1) });
    await show(root);
    const text = say(
      "The sheet was changed in another tab, so this was not saved. Here it is as it stands: save your round again if it is missing.",
    );
    dialog(say("Not saved"), [h("p", { role: "alert" }, text)]);
    return;
  }
  if (paper !== read) remember("sheet", paper);

  /** @param {number} index */
  function correct(index) {
    async function save(/** @type {SheetRound} */ entry) {
      const rounds = paper.rounds.map((each, place) => (place === index ? entry : each));
      await keepScore(root, paper, { ...paper, rounds });
      box.close();
    }
    async function remove() {
      const question = say("Remove round {number}?", { number: index + 1 });
      if (!(await agreed(question, say("Its points come off the totals."), say("Remove")))) return;
      await keepScore(root, paper, { ...paper, rounds: paper.rounds.filter((_, place) => place !== index) });
      box.close();
    }
    const given = paper.rounds[index];
    const box = dialog(say("Correct round {number}", { number: index + 1 }), [
      roundForm(paper, scored, given, () => {}, save),
      (scored.can_claim || "claim" in given.takers) && claims(save),
      button(say("Remove this round"), remove, "plain"),
    ]);
  }

  function rename() {
    const inputs = paper.names.map((name) => nameInput(name));
    async function save() {
      await keepScore(root, paper, { ...paper, names: namesIn(inputs) });
      box.close();
    }
    const done = h("button", { class: "button primary" }, say("Save"));
    const box = dialog(say("Correct the names"), [
      h("form", { class: "stack", onsubmit: guarded(save) }, nameFields(inputs), done),
    ]);
  }

  /** @param {(entry: SheetRound) => Promise<void>} save */
  const claims = (save) =>
    sides.map((name, side) =>
      button(say("Claimed in mid-round by {name}", { name }), () =>
        save({ counts: {}, takers: { claim: side } }),
      ),
    );

  async function add(/** @type {SheetRound} */ entry) {
    await keepScore(root, paper, { ...paper, rounds: [...paper.rounds, entry], draft: undefined });
    scrollTo(0, 0);
  }

  const rows = paper.rounds.map((_, index) => [
    button(say("Round {number}", { number: index + 1 }), () => correct(index), "plain"),
    ...sides.map((_, side) => scores[index]?.points[side] ?? "–"),
  ]);
  const draft = paper.draft ?? { counts: {}, takers: {} };
  fill(
    root,
    page(
      say("Score sheet"),
      panel(
        scored.outcome,
        [scored.why, ...(winner === null ? scored.stakes : [])].map((text) => text && h("p", {}, text)),
        figures(
          [say("Game to {target}", { target: scored.target }), ...sides],
          [...rows, [say("Total"), ...totals]],
          "running",
        ),
        rows.length > 0 && h("p", { class: "quiet" }, say("Tap a round to correct or remove it.")),
        h(
          "div",
          { class: "row even" },
          button(say("Rules: {rules}", { rules: title }), () =>
            showRules(paper.rules, paper.names.length, title),
          ),
          button(say("Correct the names"), rename),
        ),
      ),
      winner === null &&
        panel(
          say("Round {number}: {name} deals", { number: rows.length + 1, name: paper.names[scored.dealer] }),
          roundForm(
            paper,
            scored,
            draft,
            (entry) => isOutdated(paper) || remember("sheet", Object.assign(paper, { draft: entry })),
            add,
          ),
          scored.can_claim && claims(add),
        ),
      button(say("New sheet"), () => begin(root, paper), winner === null ? "" : "primary"),
    ),
  );
}
