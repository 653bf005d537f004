/** Joining someone's table, or making one to share. */

import { ask, catalogue } from "../backend/api.js";
import { recall, remember } from "../base/browser.js";
import { fill, go, h } from "../base/dom.js";
import { clockField, codeForm } from "../club/fields.js";
import { Setup } from "../game/setup.js";
import { button, field, page, panel, toggle } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { CLOCKS } from "../words/terms.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const setup = new Setup(await catalogue(), "friends", { others: ["open", "open", "open"] });
  const { who, rules } = setup.fields();
  const join = async (/** @type {string} */ code) => {
    const [, kind, found] = code.match(/#\/(table|code|me)\/(\w+)/) ?? []; // a whole link will do
    go(kind ? `${kind}/${found}` : `table/${(await ask("use_code", { code, once: true })).id}`);
  };
  const terms = {
    listed: false,
    rated: false,
    clock: /** @type {number | null} */ (null),
    ...recall("terms", {}),
  };
  const change = (/** @type {Partial<typeof terms>} */ changes) =>
    remember("terms", Object.assign(terms, changes));
  const summary = h("p", { class: "quiet" }, setup.summary);
  setup.onchange = () => fill(summary, setup.summary);
  fill(
    root,
    page(
      say("Friends"),
      panel(say("Join a table"), codeForm(say("Join"), join)),
      panel(
        say("Make a table"),
        who,
        clockField([null, ...CLOCKS], terms.clock, (clock) => change({ clock })),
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
        summary,
        button(say("Make the table"), () => setup.begin(terms), "primary"),
      ),
      panel("", rules),
    ),
  );
}
