/** The deck, 100 wide and 140 high. The indices are drawn, so they look the same on every device. */

import { asMarkup, image, picture } from "../base/dom.js";
import { sayAs } from "../words/say.js";
import { court } from "./courts.js";

/** @type {Record<string, string>} */
const INDICES = {
  A: "M1 32 12 0 23 32M5 22H19",
  2: "M2 8C3-3 22-3 22 9 22 17 6 23 2 32H23",
  3: "M3 0H21L10 13C27 11 26 32 12 32 7 32 3 30 2 26",
  4: "M18 32V0L1 23H24",
  5: "M21 0H5L3 15C12 9 22 13 22 22 22 34 5 35 2 27",
  6: "M19 2C8-3 2 6 2 20 2 36 22 35 22 22 22 10 5 9 2 21",
  7: "M2 0H22L9 32",
  8: "M12 15C-1 13 1 0 12 0S25 13 12 15C-3 17 0 32 12 32S27 17 12 15Z",
  9: "M5 30C16 35 22 26 22 12 22-4 2-3 2 10 2 22 19 23 22 11",
  T: "M0 5 6 0V32M26 0C13 0 13 32 26 32S39 0 26 0Z",
  J: "M9 0H20V22C20 35 2 35 2 24",
  Q: "M12 0C-3 0-3 31 12 31S27 0 12 0ZM14 23 24 34",
  K: "M3 0V32M21 0 3 19M10 13 23 32",
};

/** Each is 20 high, around the origin. @type {Record<string, string>} */
const SUITS = {
  C: "M0-10a4.8 4.8 0 0 1 3.7 7.9A4.8 4.8 0 1 1 1 4.6Q1.5 8 4 10H-4Q-1.5 8-1 4.6A4.8 4.8 0 1 1-3.7-2.1A4.8 4.8 0 0 1 0-10Z",
  D: "M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5Z",
  H: "M0 10C-3 5-9.5 1-9.5-4.5-9.5-10.5-1.5-11 0-5 1.5-11 9.5-10.5 9.5-4.5 9.5 1 3 5 0 10Z",
  S: "M0-10.5C3-5.5 9-2.5 9 2.5 9 7 3 8 1 4Q1.5 8 4 10H-4Q-1.5 8-1 4C-3 8-9 7-9 2.5-9-2.5-3-5.5 0-10.5Z",
};

/** The heights, from 0 to 1, of the pips in the two outer columns and in the middle one. */
const PIPS = /** @type {Record<string, number[][]>} */ ({
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
});

/** @returns {Record<string, string>} */
const titles = () => ({
  TD: sayAs("on Big Casino's ribbon", "BIG"),
  "2S": sayAs("on Little Casino's ribbon", "LITTLE"),
});

/** @param {string} look One of the settings, which are classes of the page. */
const isSet = (look) => document.documentElement.classList.contains(look);

/** @param {string} suit */
const ink = (suit) =>
  (isSet("four-colours") && { D: "#1358c4", C: "#12762f" }[suit]) ||
  ("DH".includes(suit) ? "#c4162b" : "#1b1b22");

function blank(isPrize = false) {
  const paper = isPrize
    ? 'fill="#fff6d9" stroke="#c8920f" stroke-width="3"'
    : `fill="${isSet("dark") ? "#f1ede2" : "#fffdf7"}" stroke="#000" stroke-opacity=".33"`;
  return `<rect x="1" y="1" width="98" height="138" rx="9" ${paper}/>`;
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size Negative for upside down.
 */
const pip = (suit, x, y, size) =>
  `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${size})" fill="currentColor"/>`;

/**
 * @param {string} card
 * @param {number} bottom
 */
function middle(card, bottom) {
  const [rank, suit] = card;
  if (rank === "A") return pip(suit, 50, (50 + bottom) / 2, 2.7);
  if (!PIPS[rank]) return `<g transform="translate(8 49)">${court(card)}</g>`;
  const [outer, inner] = PIPS[rank];
  const size = Math.min(
    (bottom - 51) / (22 * Math.max(outer.length, inner.length)),
    inner.length && outer.length ? 1.02 : 1.3,
  );
  const top = 52 + 10 * size;
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((y) => pip(suit, x, top + y * (bottom - 10 * size - top), y > 0.5 ? -size : size)).join("");
  return column(25, outer) + column(50, inner) + column(75, outer);
}

/** @type {Map<string, HTMLImageElement>} */
const drawn = new Map();

/**
 * @param {string} card Empty for the back.
 * @param {number} points What it scores by itself, shown on a ribbon.
 * @param {boolean} isLarge In large print, whatever the settings.
 */
export function face(card, points = 0, isLarge = false) {
  const look = JSON.stringify([card, points, isLarge]);
  let made = drawn.get(look);
  if (!made) {
    made = image("0 0 100 140", card ? drawFace(card, points, isLarge) : drawBack(), "card");
    made.dataset.face = look;
    drawn.set(look, made);
  }
  return /** @type {HTMLImageElement} */ (made.cloneNode());
}

export const back = () => face("");

for (const change of ["language", "settings"])
  addEventListener(change, () => {
    drawn.clear();
    for (const shown of document.querySelectorAll("img")) {
      const [card, points, isLarge] = JSON.parse(shown.dataset.face ?? "[]");
      if (card) shown.src = face(card, points, isLarge).src;
    }
  });

/**
 * @param {string} card
 * @param {number} points
 * @param {boolean} isLarge
 */
function drawFace(card, points, isLarge) {
  const [rank, suit] = card;
  const index = (/** @type {string} */ place) =>
    `<path d="${INDICES[rank]}" transform="${place}" fill="none" stroke="currentColor" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>`;
  const title = titles()[card] ?? "";
  const ribbon = `<path fill="#f2c14e" d="M1 119h98v11a9 9 0 0 1-9 9H10a9 9 0 0 1-9-9z"/>
    <text x="50" y="134.5" fill="#3a2a00" font-family="system-ui, sans-serif" font-size="16" font-weight="800" text-anchor="middle" ${title.length > 5 ? 'textLength="90" lengthAdjust="spacingAndGlyphs"' : ""}>${asMarkup(title)} ★${Number(points)}</text>`;
  const marks =
    isLarge || isSet("large-print")
      ? index(`translate(${rank === "T" ? 18 : 29} 14) scale(1.75)`) +
        (points ? pip(suit, 50, 98, 1.8) : pip(suit, 50, 106, 2.4))
      : index("translate(10 10) scale(.95)") + pip(suit, 77, 25, 1.55) + middle(card, points ? 115 : 131);
  return `${blank(points > 0)}<g color="${ink(suit)}">${marks}</g>${points ? ribbon : ""}`;
}

const LATTICE = [22, 46, 70, 94, 118]
  .flatMap((y) => [22, 50, 78].map((x) => `M${x} ${y - 11}l12 11-12 11-12-11z`))
  .join("");

function drawBack() {
  return `${blank()}<rect x="6" y="6" width="88" height="128" rx="5" fill="#8c2438"/>
    <path d="${LATTICE}" fill="#a8364b" stroke="#e9b53b" stroke-opacity=".55"/>
    <circle cx="50" cy="70" r="25" fill="#6f1a2b" stroke="#e9b53b" stroke-width="2.5"/>
    <path d="M32 70q13-16 28-3l8-7v20l-8-7q-15 13-28-3z" fill="#e9b53b"/><circle cx="40" cy="68.5" r="1.7" fill="#6f1a2b"/>`;
}

/** @param {string} suit */
export const suitSign = (suit) => picture("-11 -11 22 22", pip(suit, 0, 0, 1), "sign");
