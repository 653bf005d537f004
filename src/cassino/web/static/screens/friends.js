/** Joining someone's table, or making one to share. */

import { ask, catalogue } from "../backend/api.js";
import { Setup } from "../game/setup.js";
import { fill, go, h } from "../ui/dom.js";
import { button, guarded, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const setup = new Setup(await catalogue(), "friends", { others: ["open", "open", "open"] });
  const { company, rules } = setup.fields();
  const code = h("input", {
    "aria-label": say("Code"),
    placeholder: say("Code"),
    required: true,
    maxlength: 1000,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const join = guarded(async () => {
    const [, kind, found] = code.value.match(/#\/(table|code)\/(\w+)/) ?? []; // a whole link will do
    go(`table/${kind === "table" ? found : (await ask("use_code", { code: found ?? code.value })).id}`);
  });
  const summary = h("p", { class: "quiet" }, setup.summary);
  setup.onchange = () => fill(summary, setup.summary);
  fill(
    root,
    page(
      say("Friends"),
      panel(
        say("Join a table"),
        h(
          "form",
          { class: "row tight", onsubmit: join },
          code,
          h("button", { class: "button" }, say("Join")),
        ),
      ),
      panel(
        say("Make a table"),
        company,
        summary,
        button(say("Make the table"), () => setup.begin(), "primary"),
      ),
      panel("", rules),
    ),
  );
}
