/** `#/me`: a player's name, rating, friends and devices. `#/me/CODE` links this device. */

import { portrait } from "../art/faces.js";
import { ask } from "../backend/api.js";
import { download as fetchWhole } from "../backend/http.js";
import { recall, remember } from "../base/browser.js";
import { download, fill, following, go, h, useStyle } from "../base/dom.js";
import { devices, linkDevice } from "../club/devices.js";
import { blockSeat } from "../game/menu.js";
import { canNotify, isOn, turnOff, turnOn } from "../game/notify.js";
import { followProfile } from "../saved/profile.js";
import {
  agreed,
  button,
  complain,
  field,
  guarded,
  nameInput,
  page,
  panel,
  toggle,
  withProgress,
} from "../ui/widgets.js";
import { say, sayCount } from "../words/say.js";
import { ratingText } from "../words/terms.js";

/** @import { HeadToHead, Me } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root, [code], left) {
  async function draw() {
    const [me, { rivals }] = await Promise.all([ask("me", {}), ask("rivals", {}), useStyle("club")]);
    if (left.aborted) return;
    fill(root, page(say("Your page"), you(me), friends(rivals, me, draw), devices(me, draw), yourData(me)));
    if (document.activeElement === document.body) root.focus({ preventScroll: true });
  }

  await draw();
  if (!code) return;
  history.replaceState(null, "", "#/me");
  linkDevice(code).then(draw, complain);
}

/** @param {Me} me */
function you(me) {
  const name = nameInput(me.name ?? recall("name", ""));
  const saved = h("p", { role: "status", class: "quiet" });
  const rename = guarded(async () => {
    remember("name", (await ask("rename", { name: name.value })).name);
    fill(saved, say("Saved. Games in play have the new name too."));
  });
  name.required = true;
  name.setAttribute("aria-label", say("Your name"));
  const games = sayCount("After {n} rated game.", "After {n} rated games.", me.rated_games);
  const own = h("div", { class: "own" });
  const draw = () => fill(own, portrait({ name: name.value.trim() }, 0));
  name.addEventListener("input", draw);
  draw();
  return panel(
    say("Your name"),
    own,
    h("form", { class: "row tight", onsubmit: rename }, name, h("button", { class: "button" }, say("Save"))),
    saved,
    h(
      "div",
      { class: "field" },
      h(
        "div",
        {},
        say("Rating"),
        h("small", {}, games, me.provisional && ` ${say("It is provisional until it settles.")}`),
      ),
      h("b", { class: "rating" }, ratingText(me)),
    ),
    notifying(),
  );
}

function notifying() {
  const control = toggle(isOn(), async (wanted) => {
    await (wanted ? turnOn() : turnOff()).catch(complain);
    control.checked = isOn();
  });
  following("profile", control, () => (control.checked = isOn()));
  const note = say("Also of a clock that is running out, a rematch and a nudge.");
  return canNotify && field(say("Tell me when it is my turn"), control, note);
}

/**
 * @param {HeadToHead[]} rivals
 * @param {Me} me
 * @param {() => Promise<void>} draw
 */
function friends(rivals, { blocked }, draw) {
  const called = (/** @type {string | null} */ name) => name ?? say("A player with no name");
  /**
   * @param {string | null} name
   * @param {string} note
   * @param {HTMLElement | false} action
   */
  const row = (name, note, action) =>
    h("li", {}, portrait({ name }), h("div", {}, h("b", {}, called(name)), h("small", {}, note)), action);
  const block = async (/** @type {HeadToHead} */ { table_id: id, seat, name }) =>
    (await blockSeat({ id, names: Array(seat + 1).fill(called(name)) }, seat)) && draw();
  return panel(
    say("Head to head"),
    !rivals.length && h("p", {}, say("Your results against each person will be here.")),
    h(
      "ul",
      { class: "games" },
      rivals.map((rival) =>
        row(
          rival.name,
          say("You won {won} and lost {lost}.", { won: rival.won, lost: rival.lost }),
          !rival.is_blocked && button(say("Block"), () => block(rival)),
        ),
      ),
    ),
    blocked.length > 0 && [
      h("h3", {}, say("Blocked")),
      h(
        "ul",
        { class: "games" },
        blocked.map(({ id, name }) =>
          row(
            name,
            "",
            button(say("Unblock"), () => ask("unblock", { other: id }).then(draw)),
          ),
        ),
      ),
    ],
  );
}

/** @param {Me} me */
function yourData({ games }) {
  const save = () =>
    withProgress(say("Download it all"), async (show, stopped) => {
      const text = await fetchWhole("me/records", (lines) => show(lines / games), stopped);
      download("cassino-player.json", text);
    });

  async function forget() {
    const detail = say(
      "Your games in play are resigned. Your history, rating and progress are removed from this server for good, and your name from other people's games. Your other devices are signed out.",
    );
    if (!(await agreed(say("Be forgotten?"), detail, say("Forget me")))) return;
    await ask("forget_me", {});
    await followProfile();
    dispatchEvent(new Event("linked")); // to nobody, now
    go("");
  }

  return panel(
    say("What this server keeps"),
    h(
      "p",
      {},
      say(
        "There is no account. The server has your name, games, rating and progress, under a key that this browser holds.",
      ),
    ),
    h("div", { class: "row" }, button(say("Download it all"), save), button(say("Forget me"), forget)),
  );
}
