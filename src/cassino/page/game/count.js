/** The end of a round: the count line by line, then the running sheet. */

import { back, face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { hasServer } from "../base/browser.js";
import { go, h, hush, upTo } from "../base/dom.js";
import { confetti } from "../board/confetti.js";
import { dayOf, noteActivity } from "../saved/activity.js";
import { sound } from "../ui/sound.js";
import { button, dialog, figures, link } from "../ui/widgets.js";
import { cardCount, cardName, pretty, sweepCount } from "../words/names.js";
import { allOf, say, sayAs, sayCount } from "../words/say.js";
import { isShort } from "../words/terms.js";
import { proof } from "./fairness.js";
import { rematchButton, rematchNews } from "./rematch.js";

/** @import { FinishedRound, Line, TableView } from "../backend/types.js" */

/**
 * @param {TableView} view
 * @param {number} number
 */
export function showCount(view, number) {
  const round = view.rounds[number - 1];
  const over = round.winner !== null;
  const seated = view.seat !== null;
  const isHurried = seated && !view.ended && isShort(view.clock); // so nothing here leads away
  if (view.my_seats.length > 1) hush();
  const title = over ? view.outcome : say("Round {number}", { number });
  const isOurs =
    over && view.my_seats.some((seat) => view.sides[seat] === round.winner && !view.seats[seat].left);
  if (isOurs) sound("win");
  if (seated && number >= view.round - 1 && view.events.length) noteActivity(`played/${dayOf()}`);

  async function otherSeat() {
    const { id } = await ask("other_seat", { table_id: view.id, number, seat: view.seat });
    go(`table/${id}`);
  }

  const body = view.for_children
    ? [bundles(view, round), round.tied && h("p", {}, tie()), view.target > 1 && runningSheet(view, number)]
    : [
        over && h("p", {}, round.why),
        itemised(view, round),
        number > 1 && runningSheet(view, number),
        hasServer && h("details", {}, h("summary", {}, say("Check this deal")), proof(round)),
        seated && !isHurried && button(say("Play this deal from the other seat"), otherSeat, "plain"),
      ];
  const review = !view.for_children && !isHurried && link(say("Review"), `analysis/${view.id}/${number}`);
  const buttons = over
    ? [rematchButton(view, "primary"), review, link([icon("home"), say("Home")], "")]
    : [button([say("Next round"), icon("next")], () => box.close(), "primary"), review];
  const box = dialog(title, [over && rematchNews(view), ...body], {
    kind: isOurs ? "count won" : "count",
    buttons,
  });
  if (isOurs) {
    box.element.querySelector("h2")?.prepend(icon("crown"));
    confetti(box.element, { x: innerWidth / 2, y: innerHeight / 3 }, Math.min(innerWidth, 600), 32);
  }
  return box.closed;
}

const tie = () => say("The lead is tied, so another round is played.");

/**
 * @param {TableView} view
 * @param {FinishedRound} round
 */
export function itemised(view, round) {
  const names = view.side_names;
  const items = [...new Set(round.lines.map((line) => line.item))];
  const rows = items.map((item) => {
    const lines = round.lines.filter((line) => line.item === item);
    const label = [
      lines.length > 1 ? say("Aces") : lines[0].label,
      lines[0].note && h("small", {}, lines[0].note),
    ];
    return [label, ...names.map((_, side) => cell(lines, side))];
  });
  const table = figures(
    [sayAs("what points are for", "For"), ...names],
    [...rows, [say("This round"), ...round.points], [say("Total"), ...round.totals]],
    "itemised",
  );
  for (const row of table.rows) row.style.setProperty("--nth", String(row.rowIndex));
  const { seat, cards } = round.leftovers;
  const leftovers =
    seat !== null &&
    cards.length > 0 &&
    say("{name}: the last capture wins the leftovers, {cards}.", {
      name: view.names[seat],
      cards: allOf(cards.map(pretty)),
    });
  const tied = round.tied && tie();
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
    if (item === "last" || (item === "sweep" && !counts[side])) return false;
    const spades = (/** @type {number} */ count) => sayCount("{n} spade", "{n} spades", count);
    return h("small", {}, ({ cards: cardCount, sweep: sweepCount }[item] ?? spades)(counts[side]));
  });
  return h("div", { class: "haul" }, shown, points > 0 && h("b", {}, `+${points}`));
}

/**
 * @param {TableView} view
 * @param {number} number Of rounds to show.
 */
export function runningSheet(view, number) {
  const rounds = view.rounds.slice(0, number);
  const names = view.side_names;
  const totals = rounds.at(-1)?.totals ?? names.map(() => 0);
  const rows = rounds.map((round) => [say("Round {number}", { number: round.number }), ...round.points]);
  return figures(
    [say("Game to {target}", { target: view.target }), ...names],
    [...rows, [say("Total"), ...totals]],
    "running",
  );
}

/**
 * For children: the piles side by side, and a crown on the tallest.
 * @param {TableView} view
 * @param {FinishedRound} round
 */
function bundles(view, round) {
  const towers = view.side_names.map((name, side) => {
    const size = round.lines.find(({ item }) => item === "cards")?.counts[side] ?? 0;
    const cards = upTo(Math.ceil(size / 2)).map((height) => {
      const card = back();
      card.style.setProperty("--nth", String(height));
      return card;
    });
    const label = `${name}: ${cardCount(size)}`;
    return h(
      "div",
      { role: "img", "aria-label": label },
      round.points[side] > 0 && icon("crown"),
      h("div", { class: "tower" }, cards),
      h("b", {}, size),
      name,
    );
  });
  const isLevel = !round.tied && !round.points.some(Boolean);
  return h(
    "div",
    {},
    h("div", { class: "bundles" }, towers),
    isLevel && h("p", {}, say("The tallest piles are level, so nobody wins this round.")),
  );
}
