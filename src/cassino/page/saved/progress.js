/** The lessons and puzzles, and how this player has done at them. It is all derived from entries. */

import { ask } from "../backend/api.js";
import { activity, allActivity, dayOf, noteActivity } from "./activity.js";
import { ownRules } from "./rules.js";

const FIRST_RATING = 1000;
const SETTLING = 15; // puzzles, during which the rating moves twice as fast

export const exercises = () => ask("exercises", { day: dayOf(), rules: ownRules() });

/**
 * Whether it has been played to its end, with help or without.
 * @param {string} name
 */
export const isDone = (name) => `done/${name}` in allActivity();

/**
 * @param {string} name
 * @param {string} [day] If it is that day's puzzle. Home cannot wait to be told which that is.
 */
export function markDone(name, day) {
  noteActivity(`done/${name}`);
  if (day) noteActivity(`puzzled/${day}`);
}

/**
 * Only the first outcome stands.
 * @param {string} name
 * @param {boolean} solved
 * @param {number} rating The puzzle's own.
 */
export const markTried = (name, solved, rating) => noteActivity(`tried/${name}`, { solved, rating });

/**
 * Solved at the first try without help, or finished before first tries were kept.
 * @param {string} name
 */
export const isSolved = (name, all = allActivity()) => all[`tried/${name}`]?.solved ?? `done/${name}` in all;

/** @param {string} name */
export const isTried = (name, all = allActivity()) => `tried/${name}` in all || `done/${name}` in all;

/** An Elo rating, with each first try as a game against the puzzle. */
export function puzzleRating() {
  const tries = activity("tried").filter(([, { rating }]) => Number.isFinite(rating));
  const rated = tries.reduce((own, [, { solved, rating }], count) => {
    const expected = 1 / (1 + 10 ** ((rating - own) / 400));
    return own + (count < SETTLING ? 64 : 32) * ((solved ? 1 : 0) - expected);
  }, FIRST_RATING);
  return Math.round(rated);
}

/**
 * The puzzle nearest to the player's rating that they have not tried; then one that they have not
 * finished; after them all, any. Today's is kept for its own link.
 * @param {import("../backend/types.js").Exercises} all
 * @param {string} [grade] If not given, of any.
 */
export function nextPuzzle({ puzzles, ratings, today }, grade) {
  const numbers = (grade ? puzzles[grade] : Object.values(puzzles).flat()).filter((each) => each !== today);
  const [own, known] = [puzzleRating(), allActivity()];
  const gap = (/** @type {number} */ number) => Math.abs(ratings[number - 1] - own);
  const [nearest] = numbers
    .filter((each) => !isTried(`puzzle/${each}`, known))
    .sort((a, b) => gap(a) - gap(b));
  const unfinished = numbers.find((each) => !(`done/puzzle/${each}` in known));
  return `puzzle/${nearest ?? unfinished ?? numbers[Math.floor(Math.random() * numbers.length)]}`;
}

/**
 * The player's own mistakes that they have yet to put right, the most costly first.
 * @param {string} [kind]
 * @returns {{exercise: string, kind: string, cost: number}[]}
 */
export function ownMistakes(kind) {
  const known = allActivity();
  return activity("round")
    .flatMap(([round, { mistakes }]) =>
      (Array.isArray(mistakes) ? mistakes : []).map((each) => ({
        ...each,
        exercise: `retry/${round}/${each?.move}`,
      })),
    )
    .filter((each) => (!kind || each.kind === kind) && !(`done/${each.exercise}` in known))
    .sort((a, b) => b.cost - a.cost);
}
