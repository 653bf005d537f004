/** A player's wins, at a glance. */

import { h } from "../base/dom.js";
import { say, sayCount } from "../words/say.js";

/** @import { Summary } from "../backend/types.js" */

/** Games that one person played to a result. @param {Summary[]} games */
export const decided = (games) =>
  games.filter((game) => game.result && game.my_seats.length === 1 && !game.imported);

/** @param {[number | string, string][]} tiles A figure, and what it is. */
export const glance = (tiles) =>
  h(
    "div",
    { class: "glance" },
    tiles.map(([figure, name]) => h("p", { class: "panel" }, h("b", {}, figure), name)),
  );

/**
 * @param {Summary[]} games
 * @param {boolean} areAll Whether there are no older ones.
 */
export function wins(games, areAll = true) {
  const results = decided(games)
    .sort((a, b) => b.played - a.played)
    .map(({ result }) => result);
  const won = results.filter((result) => result === "won").length;
  const run = [...results, "lost"].indexOf("lost");
  const tiles = glance([
    [won, sayCount("Game won", "Games won", won)],
    [run, sayCount("Win in a row", "Wins in a row", run)],
    [results.length, sayCount("Game played", "Games played", results.length)],
  ]);
  const older = say("Results in the last {count} games", { count: games.length });
  return [tiles, !areAll && h("p", { class: "quiet" }, older)];
}
