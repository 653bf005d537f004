/** Links that hand a seat on: one's own to another device, or a friend's back to them. */

import { portrait } from "../art/faces.js";
import { ask } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { button, dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { isLong } from "../words/terms.js";
import { invitation } from "./invitation.js";
import { follow } from "./rematch.js";

/** @import { TableView } from "../backend/types.js" */

/** @param {{table_id: string, seat: number | null}} place */
export const moveSeat = (place) =>
  showCode(
    say("Move your seat"),
    say("This moves one seat. To have all your games on both devices, link them from your page."),
    say("Here is your seat in our game of Cassino."),
    () => ask("new_code", { ...place, purpose: "device" }),
  );

/**
 * Every other person, with a link for each one who is away.
 * @param {TableView} view
 */
export function showSeatLinks(view) {
  const list = h("ul", { class: "lobby" });
  let drawn = "";
  follow(list, view, (now) => {
    const { seats, names, sides, my_seats: mine } = now;
    const look = JSON.stringify(seats.map(({ connected, away, on_offer }) => [connected, away, on_offer]));
    if (look === drawn) return;
    drawn = look;
    const notYet = isLong(now.clock)
      ? say("A link can be made once they have missed a move.")
      : say("A link can be made once they have been away for a minute.");
    const rows = seats.map((each, seat) => {
      const state = each.on_offer
        ? say("A link has been made.")
        : each.away
          ? ""
          : each.connected
            ? say("here")
            : notYet;
      return (
        each.kind === "person" &&
        !each.left &&
        !mine.includes(seat) &&
        h(
          "li",
          {},
          portrait(each, sides[seat]),
          h("div", {}, h("b", {}, names[seat]), h("small", {}, state)),
          each.away &&
            button(each.on_offer ? say("New link") : say("Make a link"), () => handBack(now, seat)),
        )
      );
    });
    fill(list, rows);
  });
  const about = say(
    "A player at a new address, or in a new browser, gets back to their seat by a link of their own.",
  );
  dialog(say("Seat links"), [h("p", {}, about), list]);
}

/**
 * @param {TableView} view
 * @param {number} absent
 */
const handBack = ({ id, names, version }, absent) =>
  showCode(
    say("Hand a seat back: {name}", { name: names[absent] }),
    say(
      "Send this only to its player: whoever opens it gets the seat. A bot first plays the cards that it holds now, and the game counts in no head-to-head.",
    ),
    `${names[absent]}: ${say("Here is your seat in our game of Cassino.")}`,
    () => ask("hand_back", { table_id: id, absent }),
    (now) => now.version > version && !now.seats[absent].on_offer,
  );

/**
 * @param {string} title
 * @param {string} about
 * @param {string} text To send with the link.
 * @param {() => Promise<import("./invitation.js").Way>} make
 * @param {(view: TableView) => boolean} isSpent
 */
async function showCode(title, about, text, make, isSpent = () => false) {
  const words = { text, note: say("It works once.") };
  const box = dialog(title, [h("p", {}, about), await invitation(make, words)]);
  const check = (/** @type {Event} */ event) =>
    isSpent(/** @type {CustomEvent<TableView>} */ (event).detail) && box.close();
  addEventListener("view", check);
  box.closed.then(() => removeEventListener("view", check));
}
