/** The end of a round: the count line by line, then the running sheet. */

import { post, query } from "../api.js";
import { back, face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { go, h, upTo } from "../dom.js";
import { sound } from "../sound.js";
import { button, dialog, figures, link } from "../widgets.js";
import { cardName, counted, listing, pretty, seatName, sideNames, wins } from "../words.js";
import { proof } from "./fairness.js";

/** @import { Count, Line, View } from "../types.js" */

/**
 * @param {View} view
 * @param {number} number
 */
export function showCount(view, number) {
  const round = view.rounds[number - 1];
  const over = round.winner !== null;
  const seated = view.seat !== null;
  const title = round.winner === null ? `Round ${number}` : `${wins(sideNames(view)[round.winner])}!`;
  if (over) sound("win");

  async function otherSeat() {
    const { id } = await post(query(`tables/${view.id}/rounds/${number}/other-seat`, { seat: view.seat }));
    go(`table/${id}`);
  }

  async function rematch() {
    await askRematch(view);
    box.close();
  }

  const body = view.for_children
    ? [bundles(view, round)]
    : [
        itemised(view, round),
        number > 1 && runningSheet(view, number),
        h("details", {}, h("summary", {}, "Check this deal"), proof(round)),
        seated && button("Play this deal from the other seat", otherSeat, "plain"),
      ];
  const review = !view.for_children && link("Review", `review/${view.id}`);
  const buttons = over
    ? [
        seated && button([icon("again"), "Rematch"], rematch, "primary"),
        review,
        link([icon("home"), "Home"], ""),
      ]
    : [button(["Next round", icon("next")], () => box.close(), "primary"), review];
  const box = dialog(title, body, { kind: "count", buttons });
  return box.closed;
}

/** @param {View} view */
export async function askRematch(view) {
  const { id } = await post(`tables/${view.id}/rematch`);
  if (id) go(`table/${id}`);
}

/**
 * @param {View} view
 * @param {Count} round
 */
export function itemised(view, round) {
  const names = sideNames(view);
  const items = [...new Set(round.lines.map((line) => line.item))];
  const rows = items.map((item) => {
    const lines = round.lines.filter((line) => line.item === item);
    const label = [
      lines.length > 1 ? "Aces" : lines[0].label,
      lines[0].note && h("small", {}, lines[0].note),
    ];
    return [label, ...names.map((_, side) => cell(lines, side))];
  });
  const table = figures(
    ["For", ...names],
    [...rows, ["This round", ...round.points], ["Total", ...round.totals]],
    "itemised",
  );
  for (const row of table.rows) row.style.setProperty("--nth", String(row.rowIndex));
  const { seat, cards } = round.leftovers;
  const leftovers =
    seat !== null &&
    cards.length > 0 &&
    `${seatName(view, seat)} captured last, and so got the leftovers: ${listing(cards.map(pretty))}.`;
  const tied = round.tied && "The lead is tied, so another round is played.";
  return [table, ...[leftovers, tied].map((text) => text && h("p", { class: "quiet" }, text))];
}

/**
 * @param {Line[]} lines
 * @param {number} side
 */
function cell(lines, side) {
  const points = lines.reduce((sum, line) => sum + line.points[side], 0);
  const shown = lines.map(({ card, counts, item }) => {
    if (card) return counts[side] > 0 && h("span", { role: "img", "aria-label": cardName(card) }, face(card));
    const noun = { cards: "card", sweep: "sweep", spades: "spade", each_spade: "spade" }[item];
    return noun && (counts[side] > 0 || item !== "sweep") && h("small", {}, counted(counts[side], noun));
  });
  return h("div", { class: "haul" }, shown, points > 0 && h("b", {}, `+${points}`));
}

/**
 * @param {View} view
 * @param {number} number Of rounds to show.
 */
export function runningSheet(view, number) {
  const rounds = view.rounds.slice(0, number);
  const names = sideNames(view);
  const totals = rounds.at(-1)?.totals ?? names.map(() => 0);
  const rows = rounds.map((round) => [`Round ${round.number}`, ...round.points]);
  return figures([`Game to ${view.target}`, ...names], [...rows, ["Total", ...totals]], "running");
}

/**
 * For children: the piles side by side, and a crown on the tallest.
 * @param {View} view
 * @param {Count} round
 */
function bundles(view, round) {
  const towers = sideNames(view).map((name, side) => {
    const size = round.lines[0].counts[side];
    const cards = upTo(Math.ceil(size / 2)).map((height) => {
      const card = back();
      card.style.setProperty("--nth", String(height));
      return card;
    });
    const label = `${name}: ${counted(size, "card")}`;
    return h(
      "div",
      { role: "img", "aria-label": label },
      round.winner === side && icon("crown"),
      h("div", { class: "tower" }, cards),
      h("b", {}, size),
      name,
    );
  });
  return h("div", { class: "bundles" }, towers);
}
