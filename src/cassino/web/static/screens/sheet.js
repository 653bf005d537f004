/** The score sheet for a game with real cards. The server scores it; this browser keeps it. */

import { catalogue, post } from "../api.js";
import { fill, h, upTo } from "../dom.js";
import { allRules, rulesText } from "../rules.js";
import { recall, remember } from "../saved.js";
import { button, choice, dialog, field, figures, guarded, menu, nameInput, page, panel } from "../widgets.js";
import { wins } from "../words.js";
import { roundForm } from "./sheet-round.js";

/**
 * @typedef {{counts: Record<string, (number | null)[]>, takers: Record<string, number>}} Entry
 * @typedef {{rules: string, names: string[], dealer: number, rounds: Entry[], draft?: Entry}} Paper
 * @typedef {{name: string, label: string}} Item
 * @typedef {{sides: string[], counts: Item[], takers: Item[], totals: number[], target: number,
 *   scores: {points: number[]}[], winner: number | null, dealer: number, draft: Entry,
 *   problem: string}} Scored
 */

/** @type {import("../types.js").Screen} */
export async function show(root) {
  const paper = recall("sheet", /** @type {Paper | null} */ (null));
  await (paper ? keepScore(root, paper) : begin(root, null));
}

/**
 * @param {HTMLElement} root
 * @param {Paper | null} last
 */
async function begin(root, last) {
  const all = allRules(await catalogue());
  const names = upTo(4).map((seat) => nameInput(last?.names[seat] ?? ""));
  const fields = names.map((input, seat) =>
    field(seat ? `Player ${seat + 1}` : "Player 1, who deals first", input),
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

  const start = () =>
    keepScore(root, {
      rules: rulesText(rules.base, { ...rules.changes, ...(target && { target }) }),
      names: names.slice(0, players).map((input, index) => input.value.trim() || `Player ${index + 1}`),
      dealer: 0,
      rounds: [],
    });

  seat(players);
  /** @type {[number | null, string][]} */
  const targets = [
    [null, "As the rules say"],
    [11, "11"],
    [21, "21"],
  ];
  fill(
    root,
    page(
      "Score sheet",
      h(
        "form",
        { class: "panel", onsubmit: guarded(start) },
        h(
          "p",
          {},
          "For a game with real cards. Enter the players clockwise; with four, those opposite are partners.",
        ),
        choice(
          "Players",
          [2, 3, 4].map((count) => [count, String(count)]),
          players,
          seat,
        ),
        fields,
        field(
          "Rules",
          menu(
            all.map((set) => [set, set.title]),
            rules,
            (set) => (rules = set),
          ),
        ),
        field(
          "Game to",
          menu(targets, target, (chosen) => (target = chosen)),
        ),
        h("button", { class: "button primary" }, "Start the sheet"),
        last && button("Keep the last sheet", () => keepScore(root, last), "plain"),
      ),
    ),
  );
}

/**
 * Score the paper, and only if that works, save and show it.
 * @param {HTMLElement} root
 * @param {Paper} paper
 */
async function keepScore(root, paper) {
  /** @type {Scored} */
  const scored = await post("sheet", paper);
  const { sides, scores, totals, winner } = scored;
  remember("sheet", paper);

  /** @param {number} index */
  function correct(index) {
    const box = dialog(`Correct round ${index + 1}`, [
      roundForm(
        paper,
        scored,
        paper.rounds[index],
        () => {},
        async (entry) => {
          await keepScore(root, {
            ...paper,
            rounds: paper.rounds.map((each, place) => (place === index ? entry : each)),
          });
          box.close();
        },
      ),
    ]);
  }

  async function add(/** @type {Entry} */ entry) {
    await keepScore(root, { ...paper, rounds: [...paper.rounds, entry], draft: undefined });
    scrollTo(0, 0);
  }

  const rows = paper.rounds.map((_, index) => [
    button(`Round ${index + 1}`, () => correct(index), "plain"),
    ...sides.map((_, side) => scores[index]?.points[side] ?? "–"),
  ]);
  const draft = paper.draft ?? { counts: {}, takers: {} };
  fill(
    root,
    page(
      "Score sheet",
      panel(
        winner === null ? "" : `${wins(sides[winner])}!`,
        figures([`Game to ${scored.target}`, ...sides], [...rows, ["Total", ...totals]], "running"),
        rows.length > 0 && h("p", { class: "quiet" }, "Tap a round to correct it."),
      ),
      winner === null &&
        panel(
          `Round ${rows.length + 1}: ${paper.names[scored.dealer]} deals`,
          roundForm(
            paper,
            scored,
            draft,
            (entry) => remember("sheet", Object.assign(paper, { draft: entry })),
            add,
          ),
        ),
      button("New sheet", () => begin(root, paper), winner === null ? "" : "primary"),
    ),
  );
}
