/** The back end that is a server. */

import { recall, remember } from "../base/browser.js";
import { Refusal } from "../base/refusal.js";
import { language, say } from "../words/say.js";
import { ROUTES } from "./routes.js";

export { watch } from "./socket.js";

/** @type {Promise<unknown> | undefined} */
let restored;

/** Safari clears a site's storage after a week away, but not its server's cookie, which has the token too. */
const keepToken = () => send("keep_token", {}).catch(() => (restored = undefined));

/**
 * With the token in hand first, a lost answer loses no seat.
 * @param {keyof typeof ROUTES} name
 */
const needsPlayer = (name) => ROUTES[name].length > 2 || ROUTES[name][1].startsWith("me");

/** @type {Promise<unknown> | undefined} */
let joining;

/** @type {typeof send} */
export async function call(name, given) {
  const before = recall("token", "");
  restored ??= keepToken();
  if (!before) await restored;
  if (!recall("token", "") && needsPlayer(name)) {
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
 * @param {Record<string, any>} given What the path does not take goes in the body, or else the query.
 * @returns {Promise<any>}
 */
async function send(name, given) {
  const token = String(recall("token", ""));
  if (name === "history" && !token) return { tables: [], next: null };
  if (name === "saved_games" && !token) return { games: [], next: null, damaged: [], total: 0 };
  const [method, pattern] = ROUTES[name];
  const rest = { ...given };
  const take = (/** @type {string} */ key) => {
    delete rest[key];
    return given[key];
  };
  const path = pattern.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(take(key)));
  const file = take("body");
  const hasFields = method !== "GET" && method !== "DELETE" && file === undefined;
  const query = Object.entries(hasFields ? {} : rest).filter(([, value]) => value != null);
  let response, answer;
  try {
    response = await fetch(`api/${path}${query.length ? `?${new URLSearchParams(query)}` : ""}`, {
      method,
      headers: headers(token),
      body: hasFields ? JSON.stringify(rest) : file,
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
