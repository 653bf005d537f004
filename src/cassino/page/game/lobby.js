/** A table that is waiting for its seats to fill. */

import { chair, company } from "../art/company.js";
import { portrait } from "../art/faces.js";
import { ask, catalogue } from "../backend/api.js";
import { listen } from "../backend/socket.js";
import { fill, go, h } from "../base/dom.js";
import { isRefusal } from "../base/refusal.js";
import { showRules } from "../board/rules.js";
import { newsIsSeen, ownName, ownNameInput } from "../saved/profile.js";
import { agreed, button, complain, field, guarded, link, listDialog, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { isShort, ratingText, termsText } from "../words/terms.js";
import { invitation } from "./invitation.js";

/** @import { TableView } from "../backend/types.js" */

/**
 * Ends when play starts.
 * @param {HTMLElement} root
 * @param {TableView} first
 * @param {AbortSignal} left
 * @returns {Promise<void>}
 */
export function waitInLobby(root, first, left) {
  const place = { table_id: first.id };
  const name = ownNameInput();
  const [seats, picture] = [h("ul", { class: "lobby" }), h("div")];
  const [status, news] = [h("p", { role: "status" }), h("p", { role: "alert", class: "problem" })];
  const ways = h("div", { class: "row" });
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
  let view = first;
  let line = new AbortController();
  let [invited, isLeaving, drawn] = [false, false, ""];
  /** @type {() => void} */
  let started = () => {};

  /** @param {number | null} seat */
  async function sit(seat) {
    if (!name.reportValidity()) return;
    const guest = { ...place, name: (await ownName()) || null, seat, once: true };
    line.abort(); // or a spectator's view of the start could come before the token
    await ask("sit_down", guest).catch(unless("table_full")).finally(watch);
  }

  async function leave() {
    isLeaving = true;
    try {
      const { version, my_seats: mine } = view;
      for (const [done, number] of mine.entries())
        await ask("free_seat", { ...place, number, version: version + done }).catch(unless("no_table"));
      go("");
    } finally {
      isLeaving = false;
    }
  }

  async function cancel() {
    const others = view.seats.some(({ kind }, seat) => kind === "person" && !view.my_seats.includes(seat));
    const detail = others ? say("Everyone at it will be told.") : say("Its link and code will stop working.");
    if (!(await agreed(say("Cancel this table?"), detail, say("Cancel the table")))) return;
    await ask("drop_table", { ...place, version: view.version }).catch(unless("no_table"));
    go("");
  }

  /** @param {TableView} next */
  function draw(next) {
    if (next.started) return started();
    if (view.seat !== null && next.seat === null && !isLeaving) {
      fill(news, say("You no longer have a seat at this table."));
      newsIsSeen(first.id);
    }
    if (next.seat !== null) fill(news);
    view = next;
    dispatchEvent(new CustomEvent("view", { detail: view }));
    joining.hidden = view.seat !== null;
    inviting.hidden = view.seat === null;
    if (view.seat !== null && !invited) {
      invited = true;
      invitation(() => ask("new_code", place)).then((box) => inviting.append(box), complain);
    }
    const look = JSON.stringify([view.version, view.seats, view.my_seats]);
    if (look === drawn) return;
    drawn = look;
    fill(
      picture,
      company(
        view.seats.map((each, nth) => ({
          sitter: each.kind === "open" ? null : each,
          side: view.sides[nth],
        })),
      ),
    );
    fill(
      seats,
      view.seats.map((_, number) => row(view, number, sit)),
    );
    const people = view.seats.filter(({ kind }) => kind === "person").length;
    fill(
      ways,
      view.seat !== null && people > view.my_seats.length && button(say("Leave the table"), leave),
      isHost(view) && button(say("Cancel the table"), cancel),
    );
  }

  function gone() {
    newsIsSeen(first.id);
    const text = say("This table has been cancelled, or was left empty for too long.");
    fill(
      root,
      page(
        say("The table is closed"),
        panel("", h("p", { role: "alert" }, text), link(say("Home"), "", "primary")),
      ),
    );
  }

  function watch() {
    line.abort();
    line = new AbortController();
    const online = (/** @type {boolean} */ yes) =>
      fill(
        status,
        yes ? say("Play starts when every seat is filled.") : say("Connection lost. Reconnecting…"),
      );
    if (!left.aborted) listen(`tables/${first.id}`, () => ({}), { view: draw, online, gone }, line.signal);
  }

  const about = [
    h(
      "p",
      { class: "quiet" },
      [first.listed && say("Listed in the lobby"), termsText(first)].filter(Boolean).join(" · "),
    ),
    first.rated &&
      isShort(first.clock) &&
      h("p", {}, say("It starts only while everyone has this page open.")),
    first.helps && h("p", {}, say("Everyone at this table may use hints and the tracker, and ask to undo.")),
  ];
  fill(
    root,
    page(
      say("Waiting for players"),
      picture,
      inviting,
      panel("", news, joining, seats, status, rules, about, ways),
    ),
  );
  draw(first);
  watch();
  return new Promise((done) => {
    started = () => {
      for (const box of document.querySelectorAll("dialog")) box.close();
      done(line.abort());
    };
    left.addEventListener("abort", started);
  });
}

/** @param {TableView} view */
const isHost = ({ host, my_seats: mine }) => host !== null && mine.includes(host);

/** @param {string} code */
const unless = (code) => (/** @type {unknown} */ error) => {
  if (!isRefusal(error, code)) throw error;
};

/**
 * @param {TableView} view
 * @param {number} number
 * @param {(seat: number) => unknown} sit
 */
function row(view, number, sit) {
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

  const take = () => (view.seat === null ? sit(number) : ask("change_seat", { ...place, to: number }));
  const swap = () => ask("swap_seats", { ...place, one: view.seat ?? 0, other: number, version });
  const actions =
    seat.kind === "open"
      ? [
          seats.length > 2 && button(say("Sit here"), take),
          isHost(view) && !view.rated && button(say("Add a bot"), () => chooseBot(view, number)),
        ]
      : isHost(view) && !isMine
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
