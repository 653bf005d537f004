/** `#/table/ID`: the lobby if seats are open, then the game. */

import { ask, watch } from "../backend/api.js";
import { cover } from "../game/cover.js";
import { LiveGame } from "../game/live.js";
import { setTitle } from "../ui/dom.js";

/** @type {import("../main.js").Screen} */
export async function show(root, [id], left) {
  let view = await ask("view", { table_id: id, since: -1 });
  if (!view.started) {
    const { waitInLobby } = await import("../game/lobby.js");
    await waitInLobby(root, view, left);
    view = await ask("view", { table_id: id, since: -1 });
  }
  const { turn, my_seats: mine } = view;
  if (mine.length > 1 && turn !== null && !left.aborted) {
    const seat = mine.find((each) => each >= turn) ?? mine[0];
    const present = new AbortController(); // the others should not see these seats as away
    left.addEventListener("abort", () => present.abort());
    watch(view.id, () => ({ since: view.ply, seat }), { view() {}, online() {} }, present.signal);
    await cover(view.names[seat], []);
    present.abort();
    view = await ask("view", { table_id: id, since: -1, seat });
  }
  if (left.aborted) return;
  setTitle();
  new LiveGame(root, view, left);
}
