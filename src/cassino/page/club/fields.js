/** Controls that several of the club's screens have. */

import { recall, remember } from "../base/browser.js";
import { h, useStyle } from "../base/dom.js";
import { field, guarded, menu, toggle } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { CLOCKS, clockText, DAY } from "../words/terms.js";

useStyle("club");

/**
 * @param {string} label Of its button.
 * @param {(typed: string) => unknown} use
 */
export function codeForm(label, use) {
  const code = h("input", {
    "aria-label": say("Code"),
    placeholder: say("Code"),
    required: true,
    maxlength: 1000,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const onsubmit = guarded(() => use(code.value));
  return h("form", { class: "row tight", onsubmit }, code, h("button", { class: "button" }, label));
}

/**
 * @template {number | null} T
 * @param {T[]} clocks
 * @param {T} chosen
 * @param {(seconds: T) => void} changed
 */
export function clockField(clocks, chosen, changed) {
  const select = menu(
    clocks.map((each) => [each, clockText(each)]),
    chosen,
    changed,
  );
  select.classList.add("clocks");
  return field(say("Clock"), select);
}

/**
 * What is agreed between people at a new table. Most need none of it, so it is folded away.
 * @param {{clock?: number | null, rated?: boolean}} preset
 */
export function termsFields(preset) {
  const terms = {
    listed: false,
    rated: false,
    clock: /** @type {number | null} */ (null),
    ...recall("terms", {}),
  };
  const slow = h(
    "p",
    {},
    say("At a move a day, a whole game takes about three months. One round is plenty."),
  );
  /** @param {Partial<typeof terms>} changes */
  function change(changes) {
    remember("terms", Object.assign(terms, changes));
    slow.hidden = (terms.clock ?? 0) < DAY;
  }
  change(preset);
  const fields = h(
    "details",
    { open: Object.values(terms).some(Boolean) },
    h("summary", {}, say("Clock, rating and lobby")),
    h(
      "div",
      { class: "stack" },
      clockField([null, ...CLOCKS], terms.clock, (clock) => change({ clock })),
      slow,
      h(
        "p",
        { class: "quiet" },
        say("When it runs out, a bot makes the move; or if the game is rated, it is lost."),
      ),
      field(
        say("Rated"),
        toggle(terms.rated, (rated) => change({ rated })),
        say("It needs a clock, a named rule set unchanged, the dealer by lot, and no bots or hints."),
      ),
      field(
        say("List it in the lobby"),
        toggle(terms.listed, (listed) => change({ listed })),
        say("Then anyone on this server can sit down."),
      ),
    ),
  );
  return { terms, fields };
}
