/** The bots' faces: five animals that fish, from a frog to a bear. */

import { picture } from "../base/dom.js";

const INK = "#22202a";

/**
 * @param {number} apart
 * @param {number} y
 */
const eyes = (apart, y) =>
  [24 - apart, 24 + apart]
    .map(
      (x) =>
        `<circle cx="${x}" cy="${y}" r="2.2" fill="${INK}"/><circle cx="${x + 0.7}" cy="${y - 0.8}" r=".7" fill="#fff"/>`,
    )
    .join("");

/** @param {string} path */
const line = (path, colour = INK) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="1.3" stroke-linecap="round"/>`;

/**
 * A pair of circles, one on each side.
 * @param {number} apart
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
const pair = (apart, y, size, colour) =>
  `<g fill="${colour}"><circle cx="${24 - apart}" cy="${y}" r="${size}"/><circle cx="${24 + apart}" cy="${y}" r="${size}"/></g>`;

/** @type {Record<string, string>} */
const ANIMALS = {
  random: `<ellipse cx="24" cy="29" rx="17" ry="12" fill="#62b64f"/>${pair(9, 17, 6.5, "#62b64f")}${pair(9, 17, 4.3, "#fff")}
    ${eyes(8.5, 17.4)}${pair(13, 30, 2.2, "#f3a08f")}<path d="M15 29q9 4 18 0-2 8-9 8t-9-8z" fill="#8c2438"/>`,
  greedy: `<circle cx="24" cy="26" r="15" fill="#ffd84a"/>${line("M24 12q-1-4-4-5M24 12q1-5 5-5", "#e0ac12")}${eyes(7, 23)}
    <path d="M14 32q4-2 6-5h8q2 3 6 5-1 6-10 6t-10-6z" fill="#f0822c"/>${line("M17 33q7 3 14 0", "#b3530f")}`,
  builder: `${pair(14, 17, 3.6, "#7a4e2d")}<ellipse cx="24" cy="26" rx="16" ry="14.5" fill="#96653c"/>
    <path d="M10 31q5-7 14-6 9-1 14 6-4 10-14 10t-14-10z" fill="#f4e3c7"/>${eyes(7.5, 22)}
    <path d="M20 26h8q0 4-4 5-4-1-4-5z" fill="${INK}"/>${line("M19 33q3 2.5 5-1.5 2 4 5 1.5")}${line("M14 30l-8-1M14 33l-8 2M34 30l8-1M34 33l8 2", "#5a3a20")}`,
  sampler: `<path d="M19 28h10l3 18q-8 3-16 0z" fill="#aab6c4"/><circle cx="24" cy="21" r="12" fill="#f4f6f8"/>
    <path d="M22 17Q14 9 5 12q8 1 9 8zM26 17q8-8 17-5-8 1-9 8z" fill="#2f3d52"/>${pair(6, 21, 3.2, "#f2c14e")}${eyes(6, 21)}
    <path d="M20.5 25q3.5-3 7 0L24 44z" fill="#e8962c"/>`,
  expert: `${pair(12, 12.5, 5.5, "#54382a")}${pair(12, 12.5, 2.8, "#b98c66")}<ellipse cx="24" cy="26" rx="16.5" ry="15.5" fill="#634332"/>
    <ellipse cx="24" cy="33" rx="8" ry="6.5" fill="#d9b78f"/>${pair(6.8, 22, 4, "#d9b78f")}${eyes(6.8, 22)}
    <g fill="none" stroke="#f2c14e" stroke-width="1.4"><circle cx="17.2" cy="22" r="5"/><circle cx="30.8" cy="22" r="5"/><path d="M22 21.500h4"/></g>
    <ellipse cx="24" cy="30.5" rx="3.2" ry="2.2" fill="${INK}"/>${line("M21 35.500q3 1.5 6 0")}`,
};

const BACKGROUNDS = ["#bfe3f2", "#f7d0cb", "#ddd3f5", "#d5ecc0"];

/**
 * A built-in bot's face, or null for anyone else.
 * @param {string | null} bot
 * @param {number} seat It tells two bots of one level apart.
 */
export function botFace(bot, seat = 1) {
  if (!bot || !Object.hasOwn(ANIMALS, bot)) return null;
  const disc = `<circle cx="24" cy="24" r="24" fill="${BACKGROUNDS[(seat + 3) % 4]}"/>`;
  return picture("0 0 48 48", disc + ANIMALS[bot], "portrait");
}
