/** The back end that is a worker in this browser. */

import { isRefusal, Refusal } from "../base/refusal.js";
import { hasUnsavedMoves, noteMoves, unreadableText } from "../ui/unsaved.js";
import { language, say } from "../words/say.js";
import { condition, count, keyOf, readyAnswer } from "./database.js";
import { checkBrowser, keepOffline, keepSafe, showProgress } from "./install.js";

export { homeNote } from "./install.js";

/** @import { TableView } from "../backend/types.js" */

/** @type {Worker | undefined} */
let worker;
let isStarted = false;
let calls = 0;
/** @type {Map<number, {done: (answer: any) => void, fail: (error: Error) => void}>} */
const waiting = new Map();
const changes = new EventTarget();

checkBrowser();
new BroadcastChannel("cassino").onmessage = ({ data }) => changes.dispatchEvent(new Event(data));

// Safari freezes a page that is left, to have it ready for Back. A worker that is frozen while it
// writes keeps the database from every other page. One that holds unsaved games has to live on.
addEventListener("pagehide", () => {
  if (!worker || hasUnsavedMoves()) return;
  stop();
  addEventListener("pageshow", start, { once: true });
});

/** Once the first screen is drawn, or as soon as something needs Python. */
export function start() {
  if (worker) return worker;
  showProgress(0);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if ("downloaded" in data) showProgress(data.downloaded);
    else if ("failed" in data) fail(data.failed);
    else if ("saved" in data) {
      noteMoves(data.saved);
      if (data.saved) keepSafe();
    } else if ("changed" in data) changes.dispatchEvent(new Event(data.changed));
    else if ("started" in data) {
      isStarted = true;
      showProgress(null);
      keepOffline();
      changes.dispatchEvent(new Event("started"));
    } else settle(data);
  };
  return worker;
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  showProgress({ text: stop(), again: start });
}

/** Gives what the calls that were waiting are told. */
function stop() {
  worker?.terminate();
  worker = undefined;
  isStarted = false;
  const text = say("The game did not finish loading. Check the connection, then try again.");
  for (const each of waiting.values()) each.fail(new Refusal("offline", text));
  waiting.clear();
  return text;
}

/** @param {{number: number, answer?: any, refusal?: {code: string, message: string}, fault?: string, unreadable?: true}} reply */
function settle({ number, answer, refusal, fault, unreadable }) {
  const asked = waiting.get(number);
  waiting.delete(number);
  if (fault) console.error(fault);
  if (fault) asked?.fail(new Refusal("failed", say("Something went wrong, and nothing was changed.")));
  else if (unreadable) asked?.fail(new Refusal("storage_unavailable", unreadableText()));
  else if (refusal) asked?.fail(new Refusal(refusal.code, refusal.message));
  else asked?.done(answer);
}

/**
 * @param {string} name
 * @param {Record<string, any>} given
 * @returns {Promise<any>}
 */
export async function call(name, given) {
  const early = !isStarted && (await withoutPython(name, given).catch(() => undefined));
  if (early) return early;
  return new Promise((done, fail) => {
    waiting.set(++calls, { done, fail });
    start().postMessage({ number: calls, call: { name, given, language } });
  });
}

/**
 * @param {string} name
 * @param {object} given
 */
async function withoutPython(name, given) {
  if (name === "catalogue") {
    const file = await fetch(new URL(`../../languages/${language}.catalogue.json`, import.meta.url));
    const all = await file.json();
    for (const set of all.rule_sets) set.values = { ...all.rule_sets[0].values, ...set.values };
    return all;
  }
  const stored = await condition();
  if (stored === "other") return;
  if (name === "history" && !(stored && (await count()))) return { tables: [], next: null };
  return stored && readyAnswer(keyOf(name, given, language));
}

/** @type {import("../backend/api.js").Watch} */
export function watch(id, hello, on, left) {
  const { seat } = hello();
  let since = hello().since;
  let looking = Promise.resolve();

  /** Bots move only while someone is at their table. */
  async function look() {
    if (left.aborted) return;
    /** @type {TableView} */
    const view = await call("view", { table_id: id, since, seat });
    if (left.aborted) return;
    since = view.ply;
    on.view(view);
    await call("tick", { table_id: id });
  }

  function lookNext() {
    // After any other failure, it looks again once the worker has started anew.
    looking = looking.then(look).catch((error) => {
      if (!left.aborted && isRefusal(error, "no_table", "damaged_game"))
        dispatchEvent(new Event("hashchange"));
    });
  }

  changes.addEventListener(id, lookNext, { signal: left });
  changes.addEventListener("started", lookNext, { signal: left });
  lookNext();
}
