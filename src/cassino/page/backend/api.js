/** The one way that the page reaches its back end: by the names of the service's functions. */

import { hasServer } from "../base/browser.js";
import { sleep } from "../base/dom.js";
import { isRefusal } from "../base/refusal.js";

/** @import { Catalogue, Operations, TableView } from "./types.js" */

/**
 * Each new view of a table, until `left` is aborted. `hello` says where the page has got to.
 * @typedef {(id: string, hello: () => {since: number, seat: number | null},
 *   on: {view: (view: TableView) => void, online: (online: boolean) => void}, left: AbortSignal) => void} Watch
 *
 * @typedef {object} Backend
 * @property {(name: any, given: Record<string, any>) => Promise<any>} call
 * @property {Watch} watch
 * @property {() => unknown} [start] A screen is drawn, so anything slow may begin.
 * @property {HTMLElement} [homeNote]
 */

/** @type {() => Promise<Backend>} */
export const backend = () => (hasServer ? import("./http.js") : import("../offline/backend.js"));

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["given"]} given
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export const ask = async (name, given) => (await backend()).call(name, given);

/**
 * Ask, and wait for as long as the coach is busy. Undefined, if `left` comes first.
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["given"]} given
 * @param {AbortSignal} left
 */
export async function askPatiently(name, given, left) {
  while (!left.aborted) {
    try {
      const answer = await ask(name, given);
      return left.aborted ? undefined : answer;
    } catch (error) {
      if (!isRefusal(error, "too_many")) throw error;
      await sleep(1500);
    }
  }
}

/** @type {Watch} */
export const watch = async (...given) => (await backend()).watch(...given);

/** @type {Catalogue | undefined} */
let known;

addEventListener("language", () => (known = undefined));

export const catalogue = async () => (known ??= await ask("catalogue", {}));
