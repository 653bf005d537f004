/** `#/code/CODE`: a short code leads to a table, or hands over a seat. */

import { post } from "../api.js";
import { go } from "../dom.js";

/** @type {import("../types.js").Screen} */
export async function show(_, [code]) {
  const { id } = await post("codes", { code });
  go(`table/${id}`, true);
}
