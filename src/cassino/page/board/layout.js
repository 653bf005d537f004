/**
 * Where each piece lies on the felt: in rows, round the middle of a grid. One that arrives moves no
 * other. When some go, a row closes any gap, and one that is then much the longer gives up its end.
 */

const LEAST = 8; // pieces that there is always room for
const [ACROSS, DOWN] = [1.08, 1.4 * 1.08]; // the least that a cell measures, in cards' widths
const LARGEST = 132; // pixels

/**
 * `column` is counted from the middle of the felt, so it is never whole.
 * @typedef {{row: number, column: number}} Cell
 * @typedef {{cells: Map<string, Cell>, most: number}} Layout `most` pieces have lain there in this deal.
 */

/** @type {Layout} */
export const BARE = { cells: new Map(), most: LEAST };

/**
 * Let the cards grow again, at a moment when nobody is choosing any.
 * @param {Layout} layout
 */
export const loosened = (layout) => ({ ...layout, most: LEAST });

/**
 * The grid that gives the largest cards.
 * @param {number} pieces
 * @param {number[]} room
 */
export function gridFor(pieces, [width, height]) {
  let best = { rows: 1, columns: 2 * Math.ceil(pieces / 2), card: 0 };
  for (let rows = 1; rows <= 8; rows++) {
    const columns = 2 * Math.max(Math.ceil(pieces / rows / 2), 2);
    const card = Math.floor(Math.min(width / columns / ACROSS, height / rows / DOWN, LARGEST));
    if (card > best.card) best = { rows, columns, card };
  }
  const { rows, columns, card } = best;
  const [across, down] = [Math.min(width / columns, 1.2 * card), Math.min(height / rows, 1.6 * card)];
  /** @param {Cell} cell */
  const centre = ({ row, column }) => [column * across, (row - (rows - 1) / 2) * down].map(Math.round);
  return { rows, columns, card, centre };
}

/**
 * @param {Layout} before
 * @param {string[][]} pieces The cards of each. A build stays where one of its cards was.
 * @param {number[]} room
 * @returns {Layout}
 */
export function arranged(before, pieces, room) {
  const most = Math.max(before.most, pieces.length);
  const { rows: depth, columns } = gridFor(most, room);
  const rows = Array.from({ length: depth }, () => /** @type {{cards: string[], column: number}[]} */ ([]));
  const fits = (/** @type {Cell} */ { row, column }) =>
    row < depth && Math.abs(column) < columns / 2 && rows[row].every((other) => other.column !== column);
  const arriving = pieces.filter((cards) => {
    const [kept] = cards
      .flatMap((card) => before.cells.get(card) ?? [])
      .filter(fits)
      .sort((a, b) => Math.abs(a.column) - Math.abs(b.column));
    return !(kept && rows[kept.row].push({ cards, column: kept.column }));
  });
  const fair = Math.max(Math.ceil(pieces.length / depth), 2);
  for (const row of rows) {
    row.sort((a, b) => Math.abs(a.column) - Math.abs(b.column));
    arriving.push(...row.splice(fair).map(({ cards }) => cards));
    closeUp(row);
  }
  for (const cards of arriving) {
    const row = rows.reduce((emptiest, other) => (other.length < emptiest.length ? other : emptiest));
    const [first, last] = [row[0]?.column ?? 0.5, row.at(-1)?.column ?? -0.5];
    if (first + last < 0) row.push({ cards, column: last + 1 });
    else row.unshift({ cards, column: first - 1 });
  }
  const cells = new Map();
  for (const [row, lying] of rows.entries())
    for (const { cards, column } of lying) for (const card of cards) cells.set(card, { row, column });
  return { cells, most };
}

/**
 * A row of an odd length leans to the side that it was on.
 * @param {{column: number}[]} row
 */
function closeUp(row) {
  row.sort((a, b) => a.column - b.column);
  const lean = row.reduce((sum, { column }) => sum + column, 0) > 0 ? 0.5 : -0.5;
  const first = (1 - row.length) / 2 + (row.length % 2) * lean;
  for (const [nth, piece] of row.entries()) piece.column = first + nth;
}
