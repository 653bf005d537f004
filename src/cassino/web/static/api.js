/** Asking the server. */

import { recall, remember } from "./saved.js";

/** @import { Catalogue } from "./types.js" */

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

export const token = () => recall("token", "");

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] JSON, or a file.
 * @returns {Promise<any>}
 */
export async function ask(method, path, body) {
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: token() ? { Authorization: `Bearer ${token()}` } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout?.(30_000),
    });
    answer = await response.json();
  } catch {
    throw new Refusal("offline", "The server did not answer. Check the connection, then try again.");
  }
  if (answer.code === "bad_token") remember("token", "");
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  if (answer.token) remember("token", answer.token);
  return answer;
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} values Those that are null are left out.
 */
export function query(path, values) {
  const given = Object.entries(values).filter(([, value]) => value != null);
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {string} path */
export const get = (path, values = {}) => ask("GET", query(path, values));

/** @param {string} path */
export const post = (path, body = {}) => ask("POST", path, body);

/** @type {Catalogue | undefined} */
let known;

/** @returns {Promise<Catalogue>} */
export const catalogue = async () => (known ??= await get("catalogue"));
