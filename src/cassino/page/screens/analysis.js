/** `#/analysis/SOURCE/ROUND/MOVE/SEAT/TRIED`: a table's id or a packed study, and a place in it. */

import { Place } from "../analysis/place.js";
import { openRoom } from "../analysis/room.js";
import { ask } from "../backend/api.js";
import { fill, h, useStyle } from "../base/dom.js";
import { recordButton } from "../game/fairness.js";
import { isPacked, unpack } from "../saved/link.js";
import { button, link, page, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Study, TableStudy } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root, [source = "", ...path], left) {
  const [round = "1", move = "1", seat, tried = ""] = path;
  await useStyle("analysis");

  /**
   * @param {Study} study
   * @param {Partial<TableStudy>} table
   */
  async function open(study, { seat: you = null, ending, withheld } = {}) {
    const moves = decodeURIComponent(tried).split(",").filter(Boolean);
    const place = new Place(study, Number(round) - 1, Number(move) - 1, moves);
    const near = study.unplaced || study.names[Number(seat)] === undefined ? (you ?? 0) : Number(seat);
    await openRoom(root, source, place, { seat: near, you, ending, mayGoOn: withheld === "solo" }, left);
  }

  if (isPacked(source)) return open(await unpack(source));
  const found = await ask("study_table", { table_id: source });
  const finished = found.study.rounds.length;
  if (finished >= Number(round) || (finished && !found.withheld)) return open(found.study, found);

  async function openInPlay() {
    const whole = await ask("study_table", { table_id: source, in_play: true });
    return open(whole.study, whole);
  }

  const view = await ask("view", { table_id: source });
  const isSolo = found.withheld === "solo" && view.helps;
  if (isSolo && view.assisted && path.length > 2) return openInPlay(); // as after a reload
  const why = isSolo
    ? say("This round is still in play. Analysing it shows every hand.")
    : say("This round is still in play. It can be analysed once it is finished.");
  const ways = [
    link(say("Go to the table"), `table/${view.id}`, "primary"),
    isSolo && button(say("Analyse it anyway"), openInPlay),
    finished > 0 && link(say("Finished rounds"), `analysis/${view.id}`),
    recordButton(view),
  ];
  fill(root, page(say("Analysis"), panel("", h("p", {}, why), h("div", { class: "row filled" }, ways))));
}
