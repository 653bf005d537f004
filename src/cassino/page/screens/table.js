/** `#/table/ID`: the lobby if seats are open, then the game. */

import { ask } from "../backend/api.js";
import { setTitle } from "../base/dom.js";
import { LiveGame } from "../game/live.js";

/** @type {import("../main.js").Screen} */
export async function show(root, [id], left) {
  let view = await ask("view", { table_id: id, since: -1 });
  if (!view.started) {
    const { waitInLobby } = await import("../game/lobby.js");
    await waitInLobby(root, view, left);
    if (left.aborted) return; // to ask again would say that the player is still here
    view = await ask("view", { table_id: id, since: -1 });
  }
  if (left.aborted) return;
  setTitle();
  new LiveGame(root, view, left);
}
