/** `#/claim/CODE`: the `cassino` command hands its player to the browser that it opened. */

import { ask } from "../backend/api.js";
import { go } from "../base/dom.js";
import { isRefusal } from "../base/refusal.js";

/** @type {import("../main.js").Screen} */
export async function show(_, [code]) {
  try {
    await ask("become_local_player", { code });
  } catch (error) {
    if (!isRefusal(error, "bad_code", "not_local")) throw error;
  }
  go("", true);
}
