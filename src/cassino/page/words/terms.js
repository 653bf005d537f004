/** Clocks, ratings and a table's terms, in words. */

import { say, sayAs, sayCount } from "./say.js";

export const DAY = 86_400;
export const CLOCKS = [15, 30, 60, 180, 3600, DAY, 3 * DAY];

/** Whether players stay at the table between moves. @param {number | null} clock */
export const isShort = (clock) => clock !== null && clock <= 600;

/** @param {number | null} clock */
export const isLong = (clock) => clock !== null && !isShort(clock);

/** @param {{rules_title: string, target: number}} game */
export const rulesLine = ({ rules_title: rules, target }) =>
  target > 1 ? say("{rules}, to {target}", { rules, target }) : say("{rules}, one round", { rules });

/** @param {number | null} seconds */
export function clockText(seconds) {
  if (seconds === null) return say("No clock");
  if (seconds % DAY === 0) return sayCount("{n} day a move", "{n} days a move", seconds / DAY);
  if (seconds % 3600 === 0) return sayCount("{n} hour a move", "{n} hours a move", seconds / 3600);
  if (seconds % 60 === 0) return sayCount("{n} minute a move", "{n} minutes a move", seconds / 60);
  return sayCount("{n} second a move", "{n} seconds a move", seconds);
}

/** @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds >= 2 * DAY) return sayAs("days left", "{n} d", { n: Math.floor(seconds / DAY) });
  if (seconds >= 3600) return sayAs("hours left", "{n} h", { n: Math.floor(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A question mark says that it has yet to settle.
 * @param {{rating: number | null, provisional: boolean}} rated
 */
export const ratingText = ({ rating, provisional }) =>
  rating === null ? "" : `${rating}${provisional ? "?" : ""}`;

/** @param {number} gain */
export const gainText = (gain) => `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;

/** @param {{clock: number | null, rated: boolean}} terms */
export const termsText = ({ clock, rated }) =>
  [clockText(clock), rated && say("Rated")].filter(Boolean).join(" · ");
