/** An open page is no proof that anyone is there. A touch is, on any screen about the table. */

import { ask } from "../backend/api.js";

/** @import { TableView } from "../backend/types.js" */

const EVERY = 25_000;
const READING = 90_000; // after a touch, for which someone is taken to be there

export function showPresence() {
  let [touched, told] = [Date.now(), Date.now()];
  /** The last table that this page sat at. @type {TableView | undefined} */
  let view;

  function tell() {
    if (!view || view.seat === null || !location.hash.includes(view.id)) return;
    const { seats, seat, turn } = view;
    const isMissed = seats[seat].away || Boolean(seats[seat].bot && !seats[seat].left);
    const isAtTable = location.hash.startsWith("#/table/");
    if (isAtTable && turn !== seat && !isMissed) return; // its socket speaks for it
    if (Date.now() - told < (isMissed ? 1000 : EVERY) || Date.now() - touched > READING) return;
    told = Date.now();
    ask("stay", { table_id: view.id }).catch(() => {});
  }

  addEventListener("view", (event) => {
    const next = /** @type {CustomEvent<TableView>} */ (event).detail;
    if (next.ply !== view?.ply) told = Date.now();
    view = next.with_others && next.started && !next.ended ? next : undefined;
  });
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(
      type,
      () => {
        touched = Date.now();
        tell();
      },
      { capture: true, passive: true },
    );
  }
  setInterval(() => document.hidden || tell(), 5000);
}
