/** `#/from/CARRIED/SCREEN`: where a player arrives from the static site. */

import { go } from "../base/dom.js";
import { takeIn } from "../club/carried.js";

/** @type {import("../main.js").Screen} */
export async function show(_, [carried, ...path], left) {
  await takeIn(new URLSearchParams(carried));
  if (!left.aborted) go(path.join("/"), true);
}
