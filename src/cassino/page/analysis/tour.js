/** What a review stops at: one's best move, and the moments that decided things. */

/** @import { Mark, Marks, Moment } from "../backend/types.js" */
/** @typedef {Mark & {moment: Moment, round: number, number: number}} Stop Both count from 1. */

const MOMENTS = 3;
const DECISIVE = 1.5; // points that another's slip must have cost, to be shown

/**
 * The best move comes first, and the rest in the order played. One's own slips go before others'.
 * @param {[round: number, marks: Marks][]} judged
 * @param {number} seat
 * @param {number[]} sides
 * @param {[number, number][]} stoodIn Moves that were not their seat's own.
 * @returns {Stop[]}
 */
export function stopsOf(judged, seat, sides, stoodIn) {
  const all = judged
    .flatMap(([round, { moves }]) =>
      moves.flatMap(({ moment, ...mark }, made) =>
        moment ? { ...mark, moment, round, number: made + 1 } : [],
      ),
    )
    .filter(({ round, number }) => !stoodIn.some((each) => String(each) === String([round, number])));
  const [best] = all
    .filter((stop) => stop.seat === seat && !stop.kind)
    .sort(({ moment: a }, { moment: b }) => +b.is_hard - +a.is_hard || b.margin - a.margin);
  const slips = all.filter(({ kind }) => kind).sort((a, b) => (b.cost || Infinity) - (a.cost || Infinity));
  const moments = [
    ...slips.filter((stop) => stop.seat === seat),
    ...slips.filter((stop) => sides[stop.seat] !== sides[seat] && stop.cost >= DECISIVE),
  ].slice(0, MOMENTS);
  return [...(best ? [best] : []), ...all.filter((stop) => moments.includes(stop))];
}
