/** The back end that is a server. */

import { recall, remember } from "../base/browser.js";
import { language, say } from "../words/say.js";
import { Refusal } from "../base/refusal.js";
import { ROUTES } from "./routes.js";

export { watch } from "./socket.js";

/** @type {Promise<unknown> | undefined} */
let restored;

/** Safari clears a site's storage after a week away, but not its server's cookie, which has the token too. */
const keepToken = () => send("keep_token", {}).catch(() => (restored = undefined));

/** These make or need a player. With the token in hand first, a lost answer loses no seat. */
const PERSONAL = /^(tables$|tables\/\{table_id\}\/seats$|codes|records|restored-games|lobby\/seats|me)/;

/** @type {Promise<unknown> | undefined} */
let joining;

/** @type {typeof send} */
export async function call(name, given) {
  const before = recall("token", "");
  restored ??= keepToken();
  if (!before) await restored;
  if (!recall("token", "") && name !== "history" && PERSONAL.test(ROUTES[name][1])) {
    joining ??= send("new_player", {}).finally(() => (joining = undefined));
    await joining;
    restored = keepToken();
  }
  const sent = recall("token", "");
  const answer = await send(name, given);
  if (answer.token && answer.token !== sent) restored = keepToken();
  return answer;
}

const headers = (/** @type {string} */ token) => ({
  "Accept-Language": language,
  ...(token && { Authorization: `Bearer ${token}` }),
});

const noAnswer = () =>
  new Refusal("offline", say("The server did not answer. Check the connection, then try again."));

/**
 * An answer that comes a line at a time, however long that takes.
 * @param {string} path
 * @param {(lines: number) => void} progress
 * @param {AbortSignal} signal
 */
export async function download(path, progress, signal) {
  let [text, lines, response] = ["", 0, new Response()];
  try {
    response = await fetch(`api/${path}`, { headers: headers(recall("token", "")), signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      text += piece.value;
      lines += piece.value.split("\n").length - 1;
      progress(lines);
    }
    const { code, message } = JSON.parse(text); // which shows that it is whole
    if (!response.ok) throw new Refusal(code, message);
  } catch (error) {
    throw error instanceof Refusal ? error : noAnswer();
  }
  return text;
}

/**
 * @param {keyof typeof ROUTES} name
 * @param {Record<string, any>} given Each goes in the path, the query or the body, as its route has it.
 * @returns {Promise<any>}
 */
async function send(name, given) {
  const token = String(recall("token", ""));
  if (name === "history" && !token) return { tables: [], next: null };
  if (name === "saved_games" && !token) return { games: [], next: null, damaged: [], total: 0 };
  const [method, pattern, ...inQuery] = ROUTES[name];
  const rest = { ...given };
  const take = (/** @type {string} */ key) => {
    delete rest[key];
    return given[key];
  };
  const path = pattern.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(take(key)));
  const query = inQuery.map((key) => [key, take(key)]).filter(([, value]) => value != null);
  let response, answer;
  try {
    response = await fetch(`api/${path}${query.length ? `?${new URLSearchParams(query)}` : ""}`, {
      method,
      headers: headers(token),
      body: method === "GET" ? null : (rest.body ?? JSON.stringify(rest)),
      signal: AbortSignal.timeout?.(30_000),
    });
    const isText = response.ok && response.headers.get("Content-Type")?.startsWith("text/plain");
    answer = await (isText ? response.text() : response.json());
  } catch {
    throw noAnswer();
  }
  if (answer.code === "bad_token") remember("token", "");
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  const isOvertaken = name !== "become_local_player" && recall("token", "") !== token; // by another tab
  if (answer.token && !isOvertaken) remember("token", answer.token);
  return answer;
}
