/** The choices for a new game. Home's Play button uses them from then on. */

import { catalogue } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { Setup } from "../game/setup.js";
import { button, page, panel } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const setup = new Setup(await catalogue(), "setup");
  const summary = h("p", { id: "summary" });
  setup.onchange = () => fill(summary, setup.summary);
  const { who, rules } = setup.fields();
  const play = button(sayAs("start a game", "Play"), () => setup.begin(), "primary");
  play.setAttribute("aria-describedby", "summary");
  const begin = h("div", { class: "panel sticky" }, h("div", { class: "row tight" }, summary, play));
  fill(root, page(say("New game"), panel("", who), panel("", rules), begin));
}
