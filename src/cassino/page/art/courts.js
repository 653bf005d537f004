/** The jack, queen and king, as portraits in a frame 84 wide and 84 high. */

const SKIN = "#f6d5b3";
const GOLD = "#e9b53b";
const INK = "#2a2430";

/** @param {string} mouth */
const face = (mouth) => `
  <path d="M37 50h10v13H37z" fill="#e7b98f"/>
  <path d="M29 27h26v13c0 9-6 15-13 15s-13-6-13-15z" fill="${SKIN}"/>
  <g fill="none" stroke="${INK}" stroke-width="1.1" stroke-linecap="round">
    <path d="M33 34.5q3-2 6 0M45 34.5q3-2 6 0M42.5 38l-1.5 6h2.5"/></g>
  <g fill="${INK}"><circle cx="36" cy="38" r="1.5"/><circle cx="48" cy="38" r="1.5"/></g>
  <g fill="#e98a7d" opacity=".45"><circle cx="33.5" cy="44" r="2.6"/><circle cx="50.5" cy="44" r="2.6"/></g>
  ${mouth}`;

const ROBE = `<path d="M8 84c1-15 12-22 27-24h14c15 2 26 9 27 24z" fill="currentColor"/>`;
const SMILE = `<path d="M38 48q4 3 8 0" fill="none" stroke="#a8352f" stroke-width="1.4" stroke-linecap="round"/>`;

/** @type {Record<string, (hair: string) => string>} */
const PORTRAITS = {
  K: (hair) => `
    <path d="M73 84V22l3-7 3 7v62z" fill="#c9d1d9" stroke="#7d8794" stroke-width=".8"/>
    <path d="M69 66h14v4H69z" fill="${GOLD}"/>
    <path d="M26 26h32c1 10 6 20 1 28H25c-5-8 0-18 1-28z" fill="${hair}"/>${ROBE}
    <path d="M21 65l13-6 8 14 8-14 13 6-12 19H33z" fill="#fffdf7"/>
    <path d="M29 66v3m5 5v3m21-11v3m-5 5v3" stroke="${INK}" stroke-width="1.8" stroke-linecap="round"/>
    <path d="M39 70h6v14h-6z" fill="${GOLD}"/>
    ${face(`<path d="M29 41c2 6 6 7 13 4 7 3 11 2 13-4 2 13-5 22-13 29-8-7-15-16-13-29z" fill="${hair}"/>
      <path d="M38.5 50q3.5 2.5 7 0" fill="none" stroke="#7a2620" stroke-width="1.6" stroke-linecap="round"/>`)}
    <path d="M26 29L22 9l11 9 9-13 9 13 11-9-4 20z" fill="${GOLD}" stroke="#a97b14" stroke-linejoin="round"/>
    <g fill="currentColor"><circle cx="42" cy="22" r="3"/><circle cx="32" cy="24" r="1.8"/><circle cx="52" cy="24" r="1.8"/></g>`,
  Q: (hair) => `
    <path d="M42 18c-15 0-18 12-18 24 0 9-7 14-4 26h44c3-12-4-17-4-26 0-12-3-24-18-24z" fill="${hair}"/>${ROBE}
    <path d="M29 61l8-2h10l8 2c-2 9-7 13-13 15-6-2-11-6-13-15z" fill="${SKIN}" stroke="${GOLD}" stroke-width="2.5"/>
    ${face(`<path d="M38 48q2-2 4-.6 2-1.4 4 .6-4 4.5-8 0z" fill="#c2303c"/>`)}
    <path d="M27 38c-1-12 5-15 15-15s16 3 15 15c-3-6-10-6-15-12-5 6-12 6-15 12z" fill="${hair}"/>
    <path d="M35 62q7 9 14 0" fill="none" stroke="#fff" stroke-width="2.4" stroke-dasharray="0 3" stroke-linecap="round"/>
    <path d="M30 24l-2-12 8 5 6-10 6 10 8-5-2 12q-12-4-24 0z" fill="${GOLD}" stroke="#a97b14" stroke-linejoin="round"/>
    <g fill="currentColor"><circle cx="42" cy="6.5" r="2.4"/><circle cx="28" cy="11" r="2"/><circle cx="56" cy="11" r="2"/></g>
    <path d="M74 50q-3 16-4 34" fill="none" stroke="#3e7d4c" stroke-width="1.8"/>
    <circle cx="74" cy="46" r="4" fill="${GOLD}" stroke="#d9566a" stroke-width="5.5" stroke-dasharray="0 4.19" stroke-linecap="round"/>`,
  J: (hair) => `
    <path d="M27 27h30c2 8 4 16 2 23H25c-2-7 0-15 2-23z" fill="${hair}"/>${ROBE}
    <path d="M20 65l8-3 30 22H44z" fill="${GOLD}"/>
    ${face(SMILE)}
    <path d="M31 57l11 4 11-4 3 8-9 3-5-6-5 6-9-3z" fill="#fffdf7" stroke="#b9b2a4" stroke-width=".7"/>
    <path d="M49 22C52 8 64 3 77 5c-4 10-14 17-28 17z" fill="${GOLD}" stroke="#a97b14" stroke-width=".8"/>
    <path d="M27 30c-11-3-8-14 10-16 14-2 27 4 20 16z" fill="currentColor"/>
    <path d="M27 27q15-3 30 0v4.5q-15-3-30 0z" fill="${GOLD}"/><circle cx="52" cy="22" r="2.6" fill="#fffdf7"/>`,
};

/** @type {Record<string, string>} */
const HAIR = { C: "#6b4226", D: "#c98a2e", H: "#a84a25", S: "#57505e" };

/** @param {string} card */
export const court = (card) => `
  <rect width="84" height="84" rx="5" fill="currentColor" opacity=".1"/>
  <circle cx="42" cy="40" r="33" fill="${GOLD}" opacity=".22"/>
  <g ${"CH".includes(card[1]) ? 'transform="matrix(-1 0 0 1 84 0)"' : ""}>${PORTRAITS[card[0]](HAIR[card[1]])}</g>
  <rect width="84" height="84" rx="5" fill="none" stroke="currentColor" stroke-width="1.3"/>`;
