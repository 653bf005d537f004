/** Joining someone's table, or making one to share. */

import { catalogue, post } from "../api.js";
import { fill, go, h } from "../dom.js";
import { Setup } from "../setup.js";
import { button, guarded, page, panel } from "../widgets.js";

/** @type {import("../types.js").Screen} */
export async function show(root) {
  const setup = new Setup(await catalogue(), "friends", { others: ["open", "open", "open"] });
  const { company, rules } = setup.fields();
  const code = h("input", {
    "aria-label": "Code",
    placeholder: "Code",
    required: true,
    maxlength: 20,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const join = guarded(async () => go(`table/${(await post("codes", { code: code.value })).id}`));
  const summary = h("p", { class: "quiet" }, setup.summary);
  setup.onchange = () => fill(summary, setup.summary);
  fill(
    root,
    page(
      "Friends",
      panel(
        "Join a table",
        h("form", { class: "row tight", onsubmit: join }, code, h("button", { class: "button" }, "Join")),
      ),
      panel(
        "Make a table",
        company,
        summary,
        button("Make the table", () => setup.begin(), "primary"),
      ),
      panel("", rules),
    ),
  );
}
