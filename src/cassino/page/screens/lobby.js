/** `#/lobby`: the listed tables, live. */

import { company } from "../art/company.js";
import { portrait } from "../art/faces.js";
import { ask, catalogue } from "../backend/api.js";
import { listen } from "../backend/socket.js";
import { recall, remember } from "../base/browser.js";
import { fill, go, h, useStyle } from "../base/dom.js";
import { playAnyone, sought } from "../club/anyone.js";
import { clockField } from "../club/fields.js";
import { ownName, ownNameInput } from "../saved/profile.js";
import { button, field, link, menu, page, panel, toggle } from "../ui/widgets.js";
import { say, sayCount } from "../words/say.js";
import { CLOCKS, ratingText, rulesLine, termsText } from "../words/terms.js";

/** @import { Listed } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root, _, left) {
  const [{ rule_sets: sets }, first] = await Promise.all([catalogue(), ask("lobby", {}), useStyle("club")]);
  const change = (/** @type {object} */ changes) => remember("anyone", { ...sought(), ...changes });
  const list = h("ul", { class: "games" });
  const status = h("p", { role: "status", class: "quiet" });
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();
  let isEmpty = true;

  /**
   * A row that has not changed is left alone, so that nothing is pulled from under a finger.
   * @param {{tables: Listed[]}} lobby
   */
  function draw({ tables }) {
    const old = rows;
    rows = new Map(
      tables.map((table) => [JSON.stringify(table), old.get(JSON.stringify(table)) ?? row(table)]),
    );
    for (const [key, element] of old) if (!rows.has(key)) element.remove();
    for (const [place, element] of [...rows.values()].entries())
      if (list.children[place] !== element) list.insertBefore(element, list.children[place] ?? null);
    isEmpty = !tables.length;
    online(true);
  }

  /** @param {boolean} yes */
  function online(yes) {
    const empty = isEmpty && say("Nobody is waiting. Press Play anyone, and your table will be listed here.");
    fill(status, yes ? empty : say("Connection lost. Reconnecting…"));
  }

  const { rules, clock, rated } = sought();
  fill(
    root,
    page(
      say("Lobby"),
      company([
        { sitter: { name: recall("name", "") }, side: 0 },
        { sitter: null, side: 1 },
      ]),
      panel(
        "",
        field(say("Your name"), ownNameInput()),
        field(
          say("Rules"),
          menu(
            sets.map(({ name, title }) => [name, title]),
            rules,
            (name) => change({ rules: name }),
          ),
        ),
        clockField(CLOCKS, clock, (each) => change({ clock: each })),
        field(
          say("Rated"),
          toggle(rated, (yes) => change({ rated: yes })),
          say("If your time runs out, you lose."),
        ),
        button(say("Play anyone"), playAnyone, "primary"),
      ),
      panel(say("Waiting for players"), list, status, link(say("Make a table"), "new/friends/open")),
    ),
  );
  draw(first);
  listen("lobby", () => ({}), { view: draw, online }, left);
}

/** @param {Listed} table */
function row(table) {
  const { id, host, seats, free, is_mine: isMine } = table;
  const notes = [
    rulesLine(table),
    table.rules.replace(/,target=\d+|,finish=higher/g, "").includes(",") && say("house rules"),
    termsText(table),
    seats > 2 && sayCount("{n} free seat of {seats}", "{n} free seats of {seats}", free, { seats }),
    table.helps && say("hints allowed"),
    table.with_bots && say("with bots"),
  ];
  const open = link(isMine ? say("Your table") : say("Look"), `table/${id}`);
  const join = async () => {
    await ask("sit_down", { table_id: id, name: (await ownName()) || null, once: true });
    go(`table/${id}`);
  };
  return h(
    "li",
    { class: "listed" },
    portrait({ name: host }),
    h(
      "div",
      {},
      h("b", {}, h("bdi", {}, host), ` ${ratingText(table)}`),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    isMine || seats > 2 ? open : button(say("Sit down"), join),
  );
}
