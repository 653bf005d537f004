/** What can be done about people who are not at the table. Each gives a notice, or nothing. */

import { ask } from "../backend/api.js";
import { share } from "../ui/share.js";
import { button } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { isLong, isShort } from "../words/terms.js";
import { isLasting, isWorthOffering, turnOff, turnOn } from "./notify.js";
import { hasMoved } from "./tunnel.js";

/** @import { TableView } from "../backend/types.js" */
/** @import { Notice, Notices } from "./notices.js" */

const OVERDUE = 600; // seconds into a slow move, before a nudge is offered

/** The seat of another person whom the game is waiting for. @param {TableView} view */
const awaited = ({ turn, seats, my_seats: mine }) =>
  turn !== null && !seats[turn].bot && !mine.includes(turn) ? turn : null;

/**
 * @param {TableView} view
 * @returns {Notice | false}
 */
export function newAddress(view) {
  const show = async () => (await import("./handing.js")).showSeatLinks(view);
  return (
    hasMoved(view) && [
      say("Guests need new links to their seats."),
      button(say("Seat links"), show),
      standInButton(view),
    ]
  );
}

/**
 * Once a game has shown itself to be a slow one.
 * @param {TableView} view
 * @param {Notices} notices
 * @returns {Notice | false}
 */
export function offerToNotify(view, notices) {
  const seat = awaited(view);
  if (seat === null || isShort(view.clock) || !isWorthOffering()) return false;
  const answer = (/** @type {() => Promise<void>} */ work) => () => work().finally(() => notices.draw());
  return (
    (isLong(view.clock) || !view.seats[seat].connected) && [
      say("Shall this device tell you when it is your turn?"),
      button(say("Yes"), answer(turnOn)),
      button(say("No"), answer(turnOff)),
    ]
  );
}

/**
 * @param {TableView} view
 * @returns {HTMLElement | undefined}
 */
export function standInButton(view) {
  const absent = awaited(view);
  if (absent === null || !view.seats[absent].away || view.clock) return undefined;
  return button(say("Let a bot play"), () => ask("let_a_bot_play", { table_id: view.id, absent }));
}

/**
 * @param {TableView} view
 * @param {Notices} notices
 * @returns {Notice | false}
 */
export function keptWaiting(view, notices) {
  const [seat, { id, clock, seconds_left: left }] = [awaited(view), view];
  if (seat === null) return false;
  const [facts, standIn] = [{ name: view.names[seat] }, standInButton(view)];

  async function nudge() {
    const { result } = await ask("nudge", { table_id: id });
    if (result === "sent") notices.advise(say("{name} has been nudged.", facts), standIn);
    else if (result === "too_soon") notices.advise(say("{name} had a nudge not long ago.", facts), standIn);
    else
      share(
        `${say("It is your turn in our game of Cassino.")}\n${location.href}`,
        say("{name} gets no notifications, but you can send this.", facts),
      );
  }

  const nudging = isLasting ? button(say("Nudge"), nudge) : undefined;
  if (standIn) return [say("{name} is away.", facts), nudging, standIn];
  const isOverdue = isLong(clock) && (clock ?? 0) - (left ?? 0) > OVERDUE;
  return isOverdue && Boolean(nudging) && [say("{name} has yet to move.", facts), nudging];
}
