/** A table that is waiting for its seats to fill: an invitation for a guest, and then the wait. */

import { ask } from "../backend/api.js";
import { listen } from "../backend/socket.js";
import { recall } from "../base/browser.js";
import { fill, following, go, h } from "../base/dom.js";
import { isRefusal } from "../base/refusal.js";
import { showRules } from "../board/rules.js";
import { activity } from "../saved/activity.js";
import { newsIsSeen, ownName, ownNameInput } from "../saved/profile.js";
import { isDone } from "../saved/progress.js";
import { agreed, button, complain, field, guarded, link, page, panel, things } from "../ui/widgets.js";
import { allOf, say } from "../words/say.js";
import { isLong, isShort, rulesLine, termsText } from "../words/terms.js";
import { invitation } from "./invitation.js";
import { isWorthOffering, turnOn } from "./notify.js";
import { faces, madeIt, seatRow } from "./seating.js";
import { connectionLost, tunnelWarning } from "./tunnel.js";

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
  const [seats, picture] = [h("ul", { class: "lobby" }), h("div")];
  const [status, news] = [h("p", { role: "status" }), h("p", { role: "alert", class: "problem" })];
  const [ways, present] = [h("div", { class: "row tight" }), h("p")];
  let view = first;
  let line = new AbortController();
  let [isLeaving, drawn, layout] = [false, "", ""];
  /** @type {() => void} */
  let started = () => {};

  async function sit() {
    const guest = { ...place, name: (await ownName()) || null, once: true };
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
    const detail = people(view).length
      ? say("Everyone at it will be told.")
      : say("Its link and code will stop working.");
    if (!(await agreed(say("Cancel this table?"), detail, say("Cancel the table")))) return;
    await ask("drop_table", { ...place, version: view.version }).catch(unless("no_table"));
    go("");
  }

  function landing() {
    const [name, host] = [ownNameInput(), view.seats[view.host ?? 0].name];
    name.required = true;
    const heading = host
      ? say("{name} invites you to Cassino", { name: host })
      : say("You are invited to Cassino");
    const form = h(
      "form",
      { class: "stack", onsubmit: guarded(sit) },
      field(say("Your name"), name),
      h("button", { class: "button primary" }, say("Sit down")),
    );
    const learn = // with other seats open, there is a wait to learn in, and a seat to keep
      isNew() &&
      view.seats.filter(({ kind }) => kind === "open").length === 1 &&
      h("a", { class: "aside", href: `#/${lesson(view)}` }, say("New to it? Learn in three minutes"));
    return page(
      "Cassino", // a chat's preview may run the page, and must show no name
      h(
        "div",
        { class: "landing" },
        picture,
        h("h2", {}, heading),
        about(view),
        view.listed ? null : present,
      ),
      panel("", news, view.listed && seats, form, learn, status),
    );
  }

  function waiting() {
    const inviting = panel(say("Invite people"));
    const text = say("Come and play Cassino");
    invitation(() => ask("new_code", place), { text }).then((box) => inviting.append(box), complain);
    const warning = h("p", { role: "alert", class: "tunnel" });
    const warn = () => fill(warning, tunnelWarning(view));
    const [who, doing] = [panel("", seats, about(view)), meanwhile(view)];
    const forHost = view.listed ? [who, doing, inviting] : [inviting, who, doing];
    return page(
      say("Waiting for players"),
      picture,
      following("view", following("tunnel", warning, warn), warn),
      madeIt(view) ? forHost : [doing, who, inviting],
      h("div", { class: "panel sticky waiting" }, status, ways),
    );
  }

  /** @param {TableView} next */
  function draw(next) {
    if (next.started) return started();
    if (view.seat !== null && next.seat === null && !isLeaving) {
      fill(news, say("You no longer have a seat at this table."));
      newsIsSeen(first.id);
    }
    view = next;
    dispatchEvent(new CustomEvent("view", { detail: view }));
    const wanted = view.seat === null ? `landing ${view.seats[view.host ?? 0].name}` : "waiting";
    if (layout !== wanted) fill(root, view.seat === null ? landing() : waiting());
    layout = wanted;
    const look = JSON.stringify([view.version, view.seats, view.my_seats]);
    if (look === drawn) return;
    drawn = look;
    const others = people(view);
    fill(picture, faces(view));
    fill(present, others.length > 1 && say("At the table with: {names}.", { names: allOf(others) }));
    fill(
      seats,
      view.seats.map((_, number) => seatRow(view, number)),
    );
    fill(
      ways,
      others.length > 0 && button(say("Leave the table"), leave),
      madeIt(view) && button(say("Cancel the table"), cancel),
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
      fill(status, yes ? say("Play starts when every seat is filled.") : connectionLost());
    if (!left.aborted) listen(`tables/${first.id}`, () => ({}), { view: draw, online, gone }, line.signal);
  }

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

/** @param {string} code */
const unless = (code) => (/** @type {unknown} */ error) => {
  if (!isRefusal(error, code)) throw error;
};

/** The names of those on other devices. @param {TableView} view */
const people = ({ seats, names, my_seats: mine }) =>
  names.filter((_, seat) => seats[seat].kind === "person" && !mine.includes(seat));

const isNew = () =>
  !isDone("lesson/first") && !activity("played").length && !recall("setup", { hasPlayed: false }).hasPlayed;

/** @param {TableView} view */
const lesson = ({ id }) => `practice/lesson/first/for/${id}`;

/** @param {TableView} view */
function about(view) {
  const { listed, rated, clock, helps } = view;
  const terms = [rulesLine(view), clock && termsText(view), listed && say("Listed in the lobby")];
  return [
    h("p", { class: "terms" }, terms.filter(Boolean).join(" · ")),
    rated && isShort(clock) && h("p", {}, say("It starts only while everyone has this page open.")),
    helps && h("p", {}, say("Everyone at this table may use hints and the tracker, and ask to undo.")),
  ];
}

/** @param {TableView} view */
function meanwhile(view) {
  const box = panel("");
  /** @type {() => void} */
  const draw = () =>
    fill(
      box,
      h("h2", {}, say("While you wait")),
      things([
        !isDone("lesson/first") && {
          sign: "play",
          title: say("Learn in three minutes"),
          note: say("One short round. You keep your seat."),
          to: lesson(view),
        },
        {
          sign: "rules",
          title: say("Read the rules"),
          to: () => showRules(view.rules, view.seats.length, view.rules_title),
        },
        (view.clock ? isLong(view.clock) : !view.listed) &&
          isWorthOffering() && {
            sign: "bell",
            title: say("Tell me when it is my turn"),
            note: say("Then you can close this page."),
            to: () => turnOn().then(draw),
          },
      ]),
    );
  draw();
  return box;
}
