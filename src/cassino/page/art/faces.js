/** Faces: animals that fish for the built-in bots, and for anyone else, a hat that goes by their name. */

import { recall } from "../base/browser.js";
import { h, image } from "../base/dom.js";

/** @typedef {{name?: string | null, bot?: string | null, kind?: string}} Sitter */
/** @typedef {{id: string, seats: Sitter[], sides: number[], my_seats: number[]}} Table */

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
  level1: `<circle cx="24" cy="26" r="15" fill="#ffd84a"/>${line("M24 12q-1-4-4-5M24 12q1-5 5-5", "#e0ac12")}${eyes(7, 23)}
    <path d="M14 32q4-2 6-5h8q2 3 6 5-1 6-10 6t-10-6z" fill="#f0822c"/>${line("M17 33q7 3 14 0", "#b3530f")}`,
  level2: `<circle cx="24" cy="20" r="13" fill="#fbf7ee"/>${line("M24 7q-2-3-5-3M24 7q2-4 5-3", "#d9cfb8")}${eyes(7, 17)}
    <path d="M12 25q12-5 24 0 0 19-12 19T12 25z" fill="#f6b3a0"/><path d="M11 25q8-2 10-6h6q2 4 10 6-13 7-26 0z" fill="#f2b134"/>`,
  level3: `<path d="M9 22V6l12 7zM39 22V6l-12 7z" fill="#4a4a55"/><path d="M11.5 16v-6l5 3zM36.5 16v-6l-5 3z" fill="#f3a08f"/>
    <ellipse cx="24" cy="27" rx="16" ry="14.5" fill="#4a4a55"/>${pair(7, 24, 3.8, "#b9e06a")}${eyes(7, 24)}<ellipse cx="24" cy="34" rx="7" ry="5.5" fill="#f4f6f8"/>
    <path d="M21.5 30h5L24 33z" fill="#e8788a"/>${line("M20 35q3 1.5 4-2 1 3.5 4 2")}${line("M15 32l-10-1M15 35l-9 3M33 32l10-1M33 35l9 3", "#f4f6f8")}`,
  level4: `${pair(14, 17, 3.6, "#7a4e2d")}<ellipse cx="24" cy="26" rx="16" ry="14.5" fill="#96653c"/>
    <path d="M10 31q5-7 14-6 9-1 14 6-4 10-14 10t-14-10z" fill="#f4e3c7"/>${eyes(7.5, 22)}
    <path d="M20 26h8q0 4-4 5-4-1-4-5z" fill="${INK}"/>${line("M19 33q3 2.5 5-1.5 2 4 5 1.5")}${line("M14 30l-8-1M14 33l-8 2M34 30l8-1M34 33l8 2", "#5a3a20")}`,
  level5: `<circle cx="24" cy="26" r="16.5" fill="#27304a"/><path d="M24 23q-3-8-8-6-6 4-3 14 3 9 11 9t11-9q3-10-3-14-5-2-8 6z" fill="#fff"/>
    ${eyes(6.5, 25)}${pair(9, 31, 2, "#f6a98c")}<path d="M19.5 30q4.5-3 9 0L24 36z" fill="#f0822c"/>`,
  level6: `<ellipse cx="24" cy="26" rx="16.5" ry="15.5" fill="#aeb8c2"/>${pair(3, 14, 1.2, "#7d8894")}${pair(10, 16.5, 1, "#7d8894")}${pair(7.5, 23.5, 3, INK)}${eyes(7.5, 23.2)}
    ${pair(3.8, 33, 4.6, "#e9edf1")}<path d="M21 28.5h6q0 3-3 4-3-1-3-4z" fill="${INK}"/>${line("M17 32l-9-1M17 35l-8 3M31 32l9-1M31 35l8 3", "#5d6874")}`,
  level7: `<circle cx="24" cy="25" r="15.5" fill="#1790c4"/><path d="M17 12l2-7 3 5 3-7 2 7 4-4v7z" fill="#1790c4"/><path d="M12 34q12-7 24 0-4 7-12 7t-12-7z" fill="#fff"/>
    <path d="M9 23q6-4 15 0 9-4 15 0v5q-15-3-30 0z" fill="#ee8a33"/>${eyes(7, 23.5)}<path d="M20.5 26q3.5-2.5 7 0L24 45z" fill="${INK}"/>`,
  level8: `<path d="M19 28h10l3 18q-8 3-16 0z" fill="#aab6c4"/><circle cx="24" cy="21" r="12" fill="#f4f6f8"/>
    <path d="M22 17Q14 9 5 12q8 1 9 8zM26 17q8-8 17-5-8 1-9 8z" fill="#2f3d52"/>${pair(6, 21, 3.2, "#f2c14e")}${eyes(6, 21)}
    <path d="M20.5 25q3.5-3 7 0L24 44z" fill="#e8962c"/>`,
  level9: `<path d="M8 6l11 6h10l11-6-1 14q3 22-15 22T9 20z" fill="#a87b4c"/>${pair(7, 24, 7.5, "#f4e3c7")}${pair(7, 24, 4.4, "#f2b134")}${eyes(7, 24)}
    ${line("M11 14q8 0 13 7 5-7 13-7", "#5a3a20")}<path d="M21.5 28h5L24 35z" fill="#3a3340"/>${line("M18 37l2 1.5 2-1.5M26 37l2 1.5 2-1.5", "#5a3a20")}`,
  level10: `${pair(12, 12.5, 5.5, "#54382a")}${pair(12, 12.5, 2.8, "#b98c66")}<ellipse cx="24" cy="26" rx="16.5" ry="15.5" fill="#634332"/>
    <ellipse cx="24" cy="33" rx="8" ry="6.5" fill="#d9b78f"/>${pair(6.8, 22, 4, "#d9b78f")}${eyes(6.8, 22)}
    <g fill="none" stroke="#f2c14e" stroke-width="1.4"><circle cx="17.2" cy="22" r="5"/><circle cx="30.8" cy="22" r="5"/><path d="M22 21.5h4"/></g>
    <ellipse cx="24" cy="30.5" rx="3.2" ry="2.2" fill="${INK}"/>${line("M21 35.5q3 1.5 6 0")}`,
};

// A stored game may have a baseline, which is played by its peer.
Object.assign(ANIMALS, {
  greedy: ANIMALS.level1,
  builder: ANIMALS.level4,
  sampler: ANIMALS.level8,
  expert: ANIMALS.level10,
});

const HEAD = `<circle cx="24" cy="27" r="14.5" fill="#ffd98a"/>${pair(9, 31, 2.3, "#f6a98c")}${eyes(5.5, 26.5)}${line("M19.5 32.5q4.5 4.5 9 0")}`;

/** Each is filled with a colour of its own. */
const HATS = [
  `<path d="M10 22a14 14 0 0 1 28 0z"/><circle cx="24" cy="6.5" r="3.2" fill="#fff"/><rect x="9" y="18" width="30" height="4.5" rx="2" fill="#fff"/>`,
  `<path d="M10.5 21a13.5 13 0 0 1 27 0z"/><path d="M22 17.5h17q6 1 6 4H22z"/><circle cx="24" cy="14" r="2.2" fill="#fff"/>`,
  `<rect x="15" y="3.5" width="18" height="15" rx="2"/><rect x="7" y="16.5" width="34" height="4" rx="2"/><path d="M15 12.5h18v3.5H15z" fill="#f2c14e"/>`,
  `<path d="M15 8h18l3 9 6 5.5H6L12 17z"/>${line("M12.5 16.5h23", "#fff")}`,
  `<path d="M24 1l9 17q-9 3.5-18 0z"/>${pair(3.5, 14.5, 1.5, "#fff")}<circle cx="24" cy="8.5" r="1.5" fill="#fff"/>`,
  `<path d="M8 26a16 17 0 0 1 32 0h-3a13 13.5 0 0 0-26 0z"/><rect x="5.5" y="22" width="7" height="12" rx="3.5"/><rect x="35.5" y="22" width="7" height="12" rx="3.5"/>`,
  `<ellipse cx="22" cy="14.5" rx="16" ry="6.5" transform="rotate(-12 22 14.5)"/><rect x="20" y="4.5" width="2.5" height="5" rx="1"/>`,
  `<path d="M4 21q8-3 9-10 11-7 22 0 1 7 9 10-20-4-40 0z"/><circle cx="24" cy="13" r="2.6" fill="#fff"/>`,
];
const CLOTHS = ["#b3263c", "#24509e", "#1f6b45", "#5b3596", "#3a3340"];

/** @param {string} name */
function hatted(name) {
  const hash = [...name].reduce((sum, letter) => (31 * sum + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return `${HEAD}<g fill="${CLOTHS[hash % CLOTHS.length]}">${HATS[hash % HATS.length]}</g>`;
}

/** @param {number} nth From 1. */
const smallHat = (nth) =>
  `<g fill="${CLOTHS[(nth - 1) % 5]}" transform="translate(2.4 -1) scale(.9 .8)">${HATS[(2 * nth - 2) % 7]}</g>`;

/**
 * On the colour of its side. A person keeps their face while a bot stands in.
 * @param {Sitter} sitter
 * @param {number} nth Of the table's animals of one kind: all but the first wear a hat.
 */
export function portrait({ name, bot, kind }, side = 1, nth = 0) {
  const isAnimal = kind !== "person" && bot && Object.hasOwn(ANIMALS, bot);
  const drawn = isAnimal
    ? ANIMALS[bot] + (nth ? smallHat(nth) : "")
    : hatted((name ?? "").replace(/^\S+ 1$/, "")); // "Player 1" has given no name
  return image("0 0 48 48", drawn, `portrait side-${side}`);
}

/**
 * A table with no id knows nobody's name, so there one's own face goes by this browser's.
 * @param {Table} table
 * @param {number} seat
 */
export function faceAt({ id, seats, sides, my_seats: mine }, seat) {
  const nth = seats
    .slice(0, seat)
    .filter(({ bot, kind }) => kind !== "person" && bot === seats[seat].bot).length;
  return portrait(!id && mine.includes(seat) ? { name: recall("name", "") } : seats[seat], sides[seat], nth);
}

/**
 * The faces of a side's players.
 * @param {Table} table
 * @param {number} side
 */
export const team = (table, side) =>
  h(
    "span",
    { class: "team" },
    table.sides.map((each, seat) => each === side && faceAt(table, seat)),
  );

/** A face to stand for a game: the first on another side. @param {Table} table */
export function rivalOf(table) {
  const { sides, my_seats: mine } = table;
  return faceAt(
    table,
    sides.findIndex((side) => side !== sides[mine[0] ?? 0]),
  );
}
