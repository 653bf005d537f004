/** The one way that the page reaches its back end: by the names of the service's functions. */

import * as http from "./http.js";

/** @import { Catalogue, Operations, View } from "./types.js" */

/**
 * Each new view of a table, until `left` is aborted. `hello` says where the page has got to.
 * @typedef {(id: string, hello: () => {since: number, seat: number | null},
 *   on: {view: (view: View) => void, online: (online: boolean) => void}, left: AbortSignal) => void} Watch
 */

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["given"]} given
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export const ask = (name, given) => http.call(name, given);

export const { watch } = http;

/** @type {Catalogue | undefined} */
let known;

export const catalogue = async () => (known ??= await ask("catalogue", {}));
