/** What the player's own finished rounds cost them. Each is judged once, and kept as an entry. */

import { ask, askPatiently } from "../backend/api.js";
import { allActivity, mergeActivity } from "./activity.js";

/** @import { Marks } from "../backend/types.js" */

const GAMES = 8;

/** The player's latest games. A game that was begun long ago may be the last that they played. */
export async function lastPlayed() {
  const pages = await Promise.all(
    [{}, { unfinished: true }].map((which) => ask("history", { limit: 100, ...which })),
  );
  const games = new Map(pages.flatMap(({ tables }) => tables).map((game) => [game.id, game]));
  return [...games.values()].sort((a, b) => b.played - a.played);
}

/**
 * Judge those of the latest games' rounds that have not been.
 * @param {AbortSignal} left
 * @param {(share: number) => void} onprogress
 */
export async function reviewLatest(left = new AbortController().signal, onprogress = () => {}) {
  const tables = await lastPlayed();
  const known = allActivity();
  const due = tables
    .filter(
      (game) => !game.imported && !game.for_children && game.my_seats.length === 1 && game.rounds_played,
    )
    .slice(0, GAMES)
    .filter(({ id, rounds_played: last }) => !(`round/${id}/${last}` in known));
  for (const [nth, game] of due.entries()) {
    const { study, stood_in: stoodIn, helped, finished } = await ask("study_table", { table_id: game.id });
    for (const [index, round] of study.rounds.slice(0, game.rounds_played).entries()) {
      const key = `round/${game.id}/${index + 1}`;
      onprogress((nth + index / game.rounds_played) / due.length);
      if (key in known) continue;
      const marks = await askPatiently("study_marks", { rules: study.rules, ...round }, left);
      if (!marks) return;
      const others = stoodIn.flatMap(([number, move]) => (number === index + 1 ? [move] : []));
      const found = tally(marks, game.my_seats[0], others, helped.includes(index + 1));
      mergeActivity({ [key]: { at: finished[index], ...found } });
    }
  }
  if (due.length) dispatchEvent(new Event("progress-made"));
}

/**
 * A round with help, or in which a stand-in moved, has no `lost`: it was not all the player's own.
 * @param {Marks} marks
 * @param {number} seat
 * @param {number[]} stoodIn The numbers of the moves that stand-ins made.
 * @param {boolean} hadHelp
 */
function tally({ moves }, seat, stoodIn, hadHelp) {
  const seats = moves
    .map((mark, index) => ({ ...mark, number: index + 1 }))
    .filter((mark) => mark.seat === seat);
  const own = seats.filter(({ number }) => !stoodIn.includes(number));
  const tenths = (/** @type {number} */ points) => Math.round(10 * points) / 10;
  const mistakes = own.flatMap(({ number, kind, cost }) =>
    kind ? [{ move: number, kind, cost: tenths(cost) }] : [],
  );
  const isOwn = !hadHelp && own.length === seats.length;
  const lost = isOwn ? tenths(own.reduce((sum, { cost }) => sum + cost, 0)) : null;
  return { lost, mistakes };
}
