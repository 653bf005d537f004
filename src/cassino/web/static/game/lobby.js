/** A table that is waiting for its seats to fill. */

import { ask, post } from "../api.js";
import { fill, h } from "../dom.js";
import { showRules } from "../rules.js";
import { recall, remember } from "../saved.js";
import { button, complain, field, guarded, nameInput, page, panel } from "../widgets.js";
import { connect } from "./connection.js";
import { invitation } from "./invitation.js";

/** @import { View } from "../types.js" */

/**
 * Ends when play starts.
 * @param {HTMLElement} root
 * @param {View} first
 * @param {AbortSignal} left
 * @returns {Promise<void>}
 */
export function waitInLobby(root, first, left) {
  const path = `tables/${first.id}`;
  const name = nameInput(recall("name", ""));
  const seats = h("ul", { class: "lobby" });
  const status = h("p", { role: "status" });
  const joining = h(
    "form",
    { class: "stack", onsubmit: guarded(() => sit(null)) },
    field("Your name", name),
    h("button", { class: "button primary" }, "Sit down"),
  );
  const inviting = panel("Invite people");
  const rules = button(
    `Rules: ${first.rules.split(",")[0]}, to ${first.target}`,
    () => showRules(first.rules, first.seats.length),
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
    await post(`${path}/seats`, { name: name.value.trim() || null, seat }).finally(listen);
  }

  /** @param {View} view */
  function draw(view) {
    if (view.started) return started();
    const partners = new Set(view.sides).size < view.seats.length;
    const rows = view.seats.map((seat, number) => {
      const take = view.seat === null ? () => sit(number) : () => ask("PUT", `${path}/seat`, { to: number });
      const state = {
        open: "",
        bot: "computer",
        person: view.my_seats.includes(number) ? "you" : seat.connected ? "here" : "not connected",
      }[seat.kind];
      const notes = [partners && `Team ${view.sides[number] + 1}`, state].filter(Boolean).join(" · ");
      return h(
        "li",
        {},
        h("div", {}, h("b", {}, seat.name ?? "Open seat"), h("small", {}, notes)),
        seat.kind === "open" && view.seats.length > 2 && button("Sit here", take),
      );
    });
    fill(seats, rows);
    joining.hidden = view.seat !== null;
    inviting.hidden = view.seat === null;
    if (view.seat !== null && !invited) {
      invited = true;
      invitation(() => post(`${path}/codes`)).then((box) => inviting.append(box), complain);
    }
  }

  function listen() {
    line.abort();
    line = new AbortController();
    const online = (/** @type {boolean} */ yes) =>
      fill(status, yes ? "Play starts when every seat is filled." : "Connection lost. Reconnecting…");
    if (!left.aborted)
      connect(first.id, () => ({ since: 0, seat: null }), { view: draw, online }, line.signal);
  }

  fill(root, page("Waiting for players", panel("", joining, seats, status, rules), inviting));
  draw(first);
  listen();
  return new Promise((done) => {
    started = () => done(line.abort());
    left.addEventListener("abort", started);
  });
}
