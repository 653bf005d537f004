/** `#/claim/CODE`: the `cassino` command hands its player to the browser that it opened. */

import { isRefusal, post } from "../api.js";
import { go } from "../dom.js";

/** @type {import("../types.js").Screen} */
export async function show(_, [code]) {
  try {
    await post("local-player", { code });
  } catch (error) {
    if (!isRefusal(error, "bad_code", "not_local")) throw error;
  }
  go("", true);
}
