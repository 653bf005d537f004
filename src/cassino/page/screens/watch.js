/** Two bots play a round, on the analysis board. */

import { Place } from "../analysis/place.js";
import { openRoom } from "../analysis/room.js";
import { askPatiently, catalogue } from "../backend/api.js";
import { fill, h, useStyle } from "../base/dom.js";
import { rulesMenu } from "../board/rules.js";
import { levelChoice } from "../game/setup.js";
import { pack } from "../saved/link.js";
import { button, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @type {import("../main.js").Screen} */
export async function show(root, _, left) {
  const [choices] = await Promise.all([catalogue(), useStyle("analysis")]);
  const levels = ["level10", "level8"];
  const rules = rulesMenu(choices);
  const status = h("p", { class: "quiet", role: "status" });

  async function begin() {
    fill(status, say("Dealing…"));
    const study = await askPatiently("study_bots", { levels, rules: rules.text() }, left).finally(() =>
      fill(status),
    );
    if (!study) return;
    history.pushState(null, ""); // so that Back leads here, for another deal
    const board = await openRoom(
      root,
      await pack(study),
      new Place(study, 0, 0),
      { seat: 0, you: null },
      left,
    );
    board?.stage.frame.root.classList.add("unspoiled");
    board?.run("all");
  }

  const seats = [say("On this side"), say("Opposite")].map((legend, seat) =>
    levelChoice(
      legend,
      choices.levels.filter(({ style }) => style),
      levels[seat],
      (level) => levels.splice(seat, 1, level),
    ),
  );
  const about = h(
    "p",
    {},
    say("They play one round with their hands face up. Neither sees the other's cards."),
  );
  fill(
    root,
    page(
      say("Watch two bots"),
      panel("", about, seats, rules.field, button(say("Watch"), begin, "primary"), status),
    ),
  );
}
