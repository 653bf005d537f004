/** The score sheet for a game with real cards. The back end scores it; this browser keeps it. */

import { ask, catalogue } from "../backend/api.js";
import { allRules, rulesText } from "../game/rules.js";
import { remember } from "../saved/browser.js";
import { storedSheet } from "../saved/rules.js";
import { fill, h, upTo } from "../ui/dom.js";
import {
  agreed,
  button,
  choice,
  dialog,
  field,
  figures,
  guarded,
  menu,
  nameInput,
  page,
  panel,
} from "../ui/widgets.js";
import { say } from "../words/say.js";
import { roundForm } from "./sheet-round.js";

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
  const all = allRules(await catalogue());
  const names = upTo(4).map((seat) => nameInput(last?.names[seat] ?? ""));
  const fields = names.map((input, seat) =>
    field(seat ? say("Player {number}", { number: seat + 1 }) : say("Player 1, who deals first"), input),
  );
  let players = last?.names.length ?? 2;
  let rules = all[0];
  /** @type {number | null} */
  let target = null;

  /** @param {number} count */
  function seat(count) {
    players = count;
    for (const [index, row] of fields.entries()) row.hidden = index >= count;
  }

  const start = async () =>
    (await mayReplace(last)) &&
    keepScore(root, last, {
      rules: rulesText(rules.base, { ...rules.changes, ...(target && { target }) }),
      names: names
        .slice(0, players)
        .map((input, index) => input.value.trim() || say("Player {number}", { number: index + 1 })),
      dealer: 0,
      rounds: [],
    });

  seat(players);
  /** @type {[number | null, string][]} */
  const targets = [
    [null, say("As the rules say")],
    [11, "11"],
    [21, "21"],
  ];
  fill(
    root,
    page(
      say("Score sheet"),
      h(
        "form",
        { class: "panel", onsubmit: guarded(start) },
        h(
          "p",
          {},
          say("For a game with real cards. Enter the players clockwise, so that any partners are opposite."),
        ),
        choice(
          say("Players"),
          [2, 3, 4].map((count) => [count, String(count)]),
          players,
          seat,
        ),
        fields,
        field(
          say("Rules"),
          menu(
            all.map((set) => [set, set.title]),
            rules,
            (set) => (rules = set),
          ),
        ),
        field(
          say("Game to"),
          menu(targets, target, (chosen) => (target = chosen)),
        ),
        h("button", { class: "button primary" }, say("Start the sheet")),
        last && button(say("Keep the last sheet"), () => show(root), "plain"),
      ),
    ),
  );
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
  const scored = await ask("score_sheet", paper);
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
    const given = paper.rounds[index];
    const box = dialog(say("Correct round {number}", { number: index + 1 }), [
      roundForm(paper, scored, given, () => {}, save),
      (scored.can_claim || "claim" in given.takers) && claims(save),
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
        rows.length > 0 && h("p", { class: "quiet" }, say("Tap a round to correct it.")),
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
