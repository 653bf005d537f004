/** `#/code/CODE`: a short code leads to a table, or hands over a seat. */

import { ask } from "../backend/api.js";
import { go } from "../base/dom.js";

/** @type {import("../main.js").Screen} */
export async function show(_, [code]) {
  const { id } = await ask("use_code", { code, once: true });
  go(`table/${id}`, true);
}
