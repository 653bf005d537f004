/** The lessons and puzzles, and which of them this browser has done. */

import { ask } from "../backend/api.js";
import { recall, remember } from "./browser.js";

export function exercises() {
  const now = new Date();
  const day = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  return ask("exercises", { day });
}

/** @returns {string[]} */
const done = () => recall("done", []);

/** @param {string} name */
export const isDone = (name) => done().includes(name);

/** @param {string} name */
export const markDone = (name) => remember("done", [...new Set([...done(), name])]);

/**
 * The first of these puzzles that is not solved; after them all, any.
 * @param {number[]} numbers
 */
export const nextPuzzle = (numbers) =>
  `puzzle/${numbers.find((number) => !isDone(`puzzle/${number}`)) ?? numbers[Math.floor(Math.random() * numbers.length)]}`;
