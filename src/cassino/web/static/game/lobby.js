/** A table that is waiting for its seats to fill. */

import { ask, watch } from "../backend/api.js";
import { recall, remember } from "../saved/browser.js";
import { fill, h } from "../ui/dom.js";
import { button, complain, field, guarded, nameInput, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { invitation } from "./invitation.js";
import { showRules } from "./rules.js";

/** @import { View } from "../backend/types.js" */

/**
 * Ends when play starts.
 * @param {HTMLElement} root
 * @param {View} first
 * @param {AbortSignal} left
 * @returns {Promise<void>}
 */
export function waitInLobby(root, first, left) {
  const place = { table_id: first.id };
  const name = nameInput(recall("name", ""));
  const seats = h("ul", { class: "lobby" });
  const status = h("p", { role: "status" });
  const joining = h(
    "form",
    { class: "stack", onsubmit: guarded(() => sit(null)) },
    field(say("Your name"), name),
    h("button", { class: "button primary" }, say("Sit down")),
  );
  const inviting = panel(say("Invite people"));
  const rules = button(
    say("{rules}, to {target}", { rules: first.rules_title, target: first.target }),
    () => showRules(first.rules, first.seats.length, first.rules_title),
    "plain",
  );
  name.required = true;
  let line = new AbortController();
  let invited = false;
  /** @type {() => void} */
  let started = () => {};

  /** @param {number | null} seat */
  async function sit(seat) {
    if (!name.reportValidity()) return;
    remember("name", name.value.trim());
    line.abort(); // or a spectator's view of the start could come before the token
    await ask("sit_down", { ...place, name: name.value.trim() || null, seat }).finally(listen);
  }

  /** @param {View} view */
  function draw(view) {
    if (view.started) return started();
    const partners = new Set(view.sides).size < view.seats.length;
    const rows = view.seats.map((seat, number) => {
      const take =
        view.seat === null ? () => sit(number) : () => ask("change_seat", { ...place, to: number });
      const state = {
        open: "",
        bot: say("computer"),
        person: view.my_seats.includes(number)
          ? say("you")
          : seat.connected
            ? say("here")
            : say("not connected"),
      }[seat.kind];
      const notes = [partners && say("Team {number}", { number: view.sides[number] + 1 }), state]
        .filter(Boolean)
        .join(" · ");
      return h(
        "li",
        {},
        h("div", {}, h("b", {}, seat.name ?? say("Open seat")), h("small", {}, notes)),
        seat.kind === "open" && view.seats.length > 2 && button(say("Sit here"), take),
      );
    });
    fill(seats, rows);
    joining.hidden = view.seat !== null;
    inviting.hidden = view.seat === null;
    if (view.seat !== null && !invited) {
      invited = true;
      invitation(() => ask("new_code", place)).then((box) => inviting.append(box), complain);
    }
  }

  function listen() {
    line.abort();
    line = new AbortController();
    const online = (/** @type {boolean} */ yes) =>
      fill(
        status,
        yes ? say("Play starts when every seat is filled.") : say("Connection lost. Reconnecting…"),
      );
    if (!left.aborted) watch(first.id, () => ({ since: 0, seat: null }), { view: draw, online }, line.signal);
  }

  fill(root, page(say("Waiting for players"), panel("", joining, seats, status, rules), inviting));
  draw(first);
  listen();
  return new Promise((done) => {
    started = () => done(line.abort());
    left.addEventListener("abort", started);
  });
}
