/** `#/code/CODE`: a seat's link. It waits for a tap, since a chat may open it to make a preview. */

import { company } from "../art/company.js";
import { ask } from "../backend/api.js";
import { fill, go, h } from "../base/dom.js";
import { followProfile } from "../saved/profile.js";
import { button, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root, [code]) {
  async function take() {
    const { id } = await ask("use_code", { code, once: true });
    await followProfile();
    go(`table/${id}`, true);
  }

  const faces = company(
    [null, "♠", "♥♥", "♦♣"].map((name, side) => ({ sitter: name ? { name } : null, side })),
  );
  const heading = h("h2", {}, say("Your seat is waiting"));
  fill(
    root,
    page(
      "Cassino",
      h("div", { class: "landing" }, faces, heading),
      panel("", button(say("Sit down"), take, "primary")),
    ),
  );
}
