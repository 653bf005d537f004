/** `#/code/CODE`: a seat's link. It waits for a tap, since a chat may open it to make a preview. */

import { company } from "../art/company.js";
import { ask } from "../backend/api.js";
import { recall } from "../base/browser.js";
import { fill, go, h } from "../base/dom.js";
import { ownName, ownNameInput } from "../saved/profile.js";
import { field, guarded, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root, [code]) {
  async function take() {
    const { id } = await ask("use_code", { code, once: true });
    const name = await ownName();
    if (name && !(await ask("me", {})).name) await ask("rename", { name }); // for a rematch
    go(`table/${id}`, true);
  }

  const faces = company(
    [null, "♠", "♥♥", "♦♣"].map((name, side) => ({ sitter: name ? { name } : null, side })),
  );
  const heading = h("h2", {}, say("Your seat is waiting"));
  const form = h(
    "form",
    { class: "stack", onsubmit: guarded(take) },
    !recall("name", "") && field(say("Your name"), ownNameInput()),
    h("button", { class: "button primary" }, say("Sit down")),
  );
  fill(root, page("Cassino", h("div", { class: "landing" }, faces, heading), panel("", form)));
}
