/** The seats of a table that has yet to start: who is in each, and what can be done about that. */

import { chair, company } from "../art/company.js";
import { portrait } from "../art/faces.js";
import { ask, catalogue } from "../backend/api.js";
import { h } from "../base/dom.js";
import { agreed, button, listDialog } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { ratingText } from "../words/terms.js";

/** @import { TableView } from "../backend/types.js" */

/** @param {TableView} view */
export const madeIt = ({ host, my_seats: mine }) => host !== null && mine.includes(host);

/** @param {TableView} view */
export const faces = ({ seats, sides }) =>
  company(seats.map((each, nth) => ({ sitter: each.kind === "open" ? null : each, side: sides[nth] })));

/**
 * @param {TableView} view
 * @param {number} number
 */
export function seatRow(view, number) {
  const { id, version, seats, sides } = view;
  const seat = seats[number];
  const place = { table_id: id };
  const isMine = view.my_seats.includes(number);
  const presence = isMine ? say("you") : seat.connected ? say("here") : say("not connected");
  const notes = [
    new Set(sides).size < seats.length && say("Team {number}", { number: sides[number] + 1 }),
    (seat.kind === "bot" || seat.is_program) && (seat.level || say("computer")),
    number === view.host && say("host"),
    ratingText(seat),
    seat.kind === "person" && presence,
  ];

  async function remove() {
    const question = say("Free the seat of {name}?", { name: view.names[number] });
    const detail = say("Anyone with the link can sit down again, unless you block them.");
    if (seat.kind === "bot" || (await agreed(question, detail, say("Remove"))))
      await ask("free_seat", { ...place, number, version });
  }

  async function block() {
    const { blockSeat } = await import("./menu.js");
    if (await blockSeat(view, number)) await ask("free_seat", { ...place, number, version });
  }

  const take = () => ask("change_seat", { ...place, to: number });
  const swap = () => ask("swap_seats", { ...place, one: view.seat ?? 0, other: number, version });
  const actions =
    seat.kind === "open"
      ? [
          seats.length > 2 && view.seat !== null && button(say("Sit here"), take),
          madeIt(view) && !view.rated && button(say("Add a bot"), () => chooseBot(view, number)),
        ]
      : madeIt(view) && !isMine
        ? [
            button(say("Swap with me"), swap),
            button(say("Remove"), remove),
            seat.kind === "person" && view.listed && button(say("Block"), block),
          ]
        : [];
  const called = isMine ? seat.name : view.names[number];
  return h(
    "li",
    {},
    chair(seat.kind === "open" ? null : seat, sides[number]),
    h("div", {}, h("b", {}, called), h("small", {}, notes.filter(Boolean).join(" · "))),
    h("div", { class: "row" }, actions),
  );
}

/**
 * @param {TableView} view
 * @param {number} number
 */
async function chooseBot({ id, for_children: forChildren }, number) {
  const { levels, playmate } = await catalogue();
  listDialog(
    say("The computer's level"),
    [...(forChildren ? [playmate] : []), ...levels].map(({ bot, name, title, style }) => ({
      sign: portrait({ bot }),
      title: style ? `${name} · ${title}` : name,
      note: style,
      to: () => ask("seat_a_bot", { table_id: id, number, bot }),
    })),
  );
}
