/** Where each piece lies on the felt. A piece keeps its slot for as long as it is there. */

const SIZES = [6, 8, 10, 12, 15, 18, 24, 30, 42, 56];
const ASPECT = 1.4;

export class Slots {
  /** The slot of each card on the table. @type {Map<string, number>} */
  #ofCard = new Map();
  #size = 0;

  /** Let the grid shrink again, at a moment when nobody is choosing cards. */
  loosen() {
    if (this.#size > SIZES[0]) this.#ofCard.clear();
    this.#size = 0;
  }

  /**
   * A build stays where one of its cards was; anything new takes the best free slot.
   * @param {string[][]} pieces
   */
  assign(pieces) {
    const kept = pieces.map((cards) => Math.min(...cards.map((card) => this.#ofCard.get(card) ?? Infinity)));
    const slots = kept.map((slot, index) => (kept.indexOf(slot) === index ? slot : Infinity));
    let free = 0;
    this.#ofCard.clear();
    for (const [index, cards] of pieces.entries()) {
      while (slots.includes(free)) free++;
      if (slots[index] === Infinity) slots[index] = free;
      for (const card of cards) this.#ofCard.set(card, slots[index]);
    }
    const needed = Math.max(this.#size, ...slots.map((slot) => slot + 1));
    this.#size = SIZES.find((size) => size >= needed) ?? needed;
    return slots;
  }

  /**
   * The grid that gives the largest cards, with its cells in order from the middle outward.
   * @param {number} width
   * @param {number} height
   */
  grid(width, height) {
    const room = this.#size > 12 ? 1.1 : 1.17; // for a build to fan out
    let best = { columns: 1, rows: 1, card: 0 };
    for (let rows = 1; rows <= 8; rows++) {
      const columns = Math.ceil(this.#size / rows);
      const card = Math.min(width / columns / room, height / rows / ASPECT / 1.08, 136);
      if (card > best.card) best = { columns, rows, card };
    }
    const { columns, rows, card } = best;
    const across = Math.min(width / columns, card * 1.45);
    const down = Math.min(height / rows, card * 1.62);
    const cells = Array.from({ length: Math.max(columns * rows, this.#size) }, (_, index) => ({
      x: ((index % columns) - (columns - 1) / 2) * across,
      y: (Math.floor(index / columns) - (rows - 1) / 2) * down,
    }));
    const distance = (/** @type {{x: number, y: number}} */ cell) =>
      Math.round(Math.hypot(cell.x, cell.y * 2));
    return { card, across, cells: cells.sort((a, b) => distance(a) - distance(b)) };
  }
}
