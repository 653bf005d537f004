/** Stepping through a game, as its player saw it. */

import { get } from "../api.js";
import { fill, go, h } from "../dom.js";
import { showCount } from "../game/count.js";
import { recordLink } from "../game/fairness.js";
import { Stage } from "../table/stage.js";
import { dialog, iconButton, link } from "../widgets.js";

/** @type {import("../types.js").Screen} */
export async function show(root, [id], left) {
  /** @type {import("../types.js").View} */
  const view = await get(`tables/${encodeURIComponent(id)}`, { since: -1 });
  if (!view.started) return go(`table/${view.id}`, true);
  const steps = view.events.filter(({ type }) => type !== "sweep" && type !== "undo");
  if (view.my_seats.length > 1 && view.winner === null) {
    // Whoever is holding a shared device must not see another's hand.
    view.hand = [];
    for (const event of steps) if ("board" in event) event.board.hand = [];
  }
  const stage = new Stage(root, view, {}, left);
  const { state, frame } = stage;
  const slider = h("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": "Move" });

  /** @param {number} wanted */
  function step(wanted) {
    const place = Math.max(0, Math.min(wanted, steps.length - 1));
    slider.value = String(place);
    fill(frame.log);
    for (const event of steps.slice(0, place + 1)) {
      state.lastMove = stage.note(event);
      if ("board" in event) state.board = event.board;
    }
    slider.setAttribute("aria-valuetext", state.lastMove);
    state.problem = `Round ${steps[place].round}, step ${place + 1} of ${steps.length}`;
    frame.draw();
    frame.log.scrollTop = frame.log.scrollHeight;
    return steps[place];
  }

  function forward() {
    const event = step(slider.valueAsNumber + 1);
    if (event.type === "round_end") showCount(view, event.round);
  }

  const more = [
    link(view.winner === null ? "Continue this game" : "Go to the table", `table/${view.id}`),
    view.rounds.length > 0 && link("Review", `review/${view.id}`),
    view.rounds.length > 0 && recordLink(view.id),
    link("History", "history"),
  ];
  slider.addEventListener("input", () => step(slider.valueAsNumber));
  fill(
    frame.extras,
    iconButton("back", "Back one step", () => step(slider.valueAsNumber - 1)),
    slider,
    iconButton("next", "Forward one step", forward),
  );
  frame.header.append(iconButton("menu", "Menu", () => dialog("Menu", [h("div", { class: "grid" }, more)])));
  document.title = "Step through · Cassino";
  step(0);
  slider.focus();
}
