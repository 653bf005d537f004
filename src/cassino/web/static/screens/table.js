/** `#/table/ID`: the lobby if seats are open, then the game. */

import { get } from "../api.js";
import { connect } from "../game/connection.js";
import { cover } from "../game/cover.js";
import { LiveGame } from "../game/live.js";

/** @type {import("../types.js").Screen} */
export async function show(root, [id], left) {
  const path = `tables/${encodeURIComponent(id)}`;
  /** @type {import("../types.js").View} */
  let view = await get(path, { since: -1 });
  if (!view.started) {
    const { waitInLobby } = await import("../game/lobby.js");
    await waitInLobby(root, view, left);
    view = await get(path, { since: -1 });
  }
  const { turn, my_seats: mine } = view;
  if (mine.length > 1 && turn !== null && !left.aborted) {
    const seat = mine.find((each) => each >= turn) ?? mine[0];
    const present = new AbortController(); // the others should not see these seats as away
    left.addEventListener("abort", () => present.abort());
    connect(view.id, () => ({ since: view.ply, seat }), { view() {}, online() {} }, present.signal);
    await cover(view.seats[seat].name, []);
    present.abort();
    view = await get(path, { since: -1, seat });
  }
  if (left.aborted) return;
  document.title = "Cassino";
  new LiveGame(root, view, left);
}
