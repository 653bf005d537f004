/** Telling a table that its player is there, on any screen about it. */

import { ask } from "../backend/api.js";
import { isLooking } from "../game/attention.js";

/** @import { TableView } from "../backend/types.js" */

const EVERY = 25_000;

export function showPresence() {
  let told = Date.now();
  /** The last table that this page sat at. @type {TableView | undefined} */
  let view;

  function tell() {
    if (!view || view.seat === null || !location.hash.includes(view.id)) return;
    const { seats, seat, turn } = view;
    const isMissed = seats[seat].away || Boolean(seats[seat].bot && !seats[seat].left);
    const isAtTable = location.hash.startsWith("#/table/");
    if (isAtTable && turn !== seat && !isMissed) return; // its socket speaks for it
    if (Date.now() - told < (isMissed ? 1000 : EVERY) || !isLooking()) return;
    told = Date.now();
    ask("stay", { table_id: view.id }).catch(() => {});
  }

  addEventListener("view", (event) => {
    const next = /** @type {CustomEvent<TableView>} */ (event).detail;
    if (next.ply !== view?.ply) told = Date.now();
    view = next.with_others && next.started && !next.ended ? next : undefined;
  });
  addEventListener("looking", tell);
  setInterval(tell, 5000);
}
