/** Removing a game from one's own list. */

import { ask } from "../backend/api.js";
import { isRefusal } from "../base/refusal.js";

/**
 * One that is gone already is no fault: the answer to an earlier try may have been lost.
 * @param {{id: string, version?: number}} game
 */
export async function dropTable({ id, version }) {
  const drop = (/** @type {number | undefined} */ seen) => ask("drop_table", { table_id: id, version: seen });
  try {
    await drop(version).catch(async (error) => {
      const now = isRefusal(error, "stale") ? await ask("view", { table_id: id }) : null;
      if (!now?.ended) throw error;
      await drop(now.version); // a finished game's version moves on with a mere request for a rematch
    });
  } catch (error) {
    if (!isRefusal(error, "no_table")) throw error;
  }
}
