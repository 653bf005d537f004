/** The worker: it runs the service's calls one at a time, and commits each before it answers. */

import * as database from "./database.js";
import { startPython } from "./python.js";
import * as stored from "./rows.js";

/** @import { TableView } from "../backend/types.js" */
/** @import { Row } from "./database.js" */

/** @typedef {{name: string, given: Record<string, any>, language: string}} Call */

const MAY_BE_INCOMPLETE = ["history", "saved_games"];
const otherTabs = new BroadcastChannel("cassino");
const python = startPython((share) => postMessage({ downloaded: share }));
python.then(
  () => postMessage({ started: true }),
  (error) => postMessage({ failed: String(error) }),
);

/** @type {Promise<unknown>} */
let queue = python;

/**
 * After all that is waiting, taps included.
 * @template T
 * @param {() => Promise<T>} work
 */
async function inTurn(work) {
  const mine = queue.then(work);
  queue = mine.catch(() => {}).then(() => new Promise((done) => setTimeout(done)));
  return mine;
}

const spoken = new Set(["en"]);

/**
 * If it cannot be fetched, this answer is in English, and the next call tries again.
 * @param {string} language
 */
async function learn(language) {
  const found = await fetch(new URL(`../../languages/${language}.mo`, import.meta.url)).catch(() => null);
  if (!found?.ok) return;
  (await python).add_language(language, new Uint8Array(await found.arrayBuffer()));
  spoken.add(language);
}

/**
 * @param {Call} call
 * @returns {Promise<{answer?: any, refusal?: object, unfinished?: true, unreadable?: true}>}
 */
async function attempt({ name, given: { body, ...given }, language }) {
  const { run } = await python;
  if (!spoken.has(language)) await learn(language);
  const bytes = body === undefined ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
  /** @type {Record<string, Row | null>} */
  let rows = {};
  let [listed, count, isWhole] = [/** @type {string[] | null} */ (null), 0, true];
  while (true) {
    const { need, changed, ...reply } = JSON.parse(
      run(JSON.stringify({ name, given, language, rows, listed, count }), bytes),
    );
    if (!isWhole && MAY_BE_INCOMPLETE.includes(name) && reply.answer) reply.answer.incomplete = true;
    if (need?.table !== undefined) {
      const found = await stored.row(need.table).catch(() => undefined);
      if (found === undefined) return { unreadable: true };
      rows[need.table] = found;
    } else if (need) {
      const found = await stored.list(need);
      ({ count, isWhole } = found);
      for (const row of found.rows) rows[row.id] = row;
      listed = found.rows.map(({ id }) => id);
    } else if (!changed.length || reply.refusal) {
      return reply;
    } else if (!isWhole) {
      return { unreadable: true }; // a game could be doubled
    } else if (await stored.keep(changed, rows)) {
      announce(changed, language);
      return reply;
    } else {
      [rows, listed] = [{}, null]; // decide again, on what the other tab did
    }
  }
}

/** @type {Row | undefined} */
let latest;

/**
 * @param {Row[]} rows
 * @param {string} language
 */
function announce(rows, language) {
  latest = rows.at(-1);
  postMessage({ saved: stored.isAllSaved() });
  for (const { id } of rows) {
    postMessage({ changed: id });
    otherTabs.postMessage(id);
  }
  const mine = latest;
  inTurn(async () => mine && mine === latest && stored.isAllSaved() && prepare(mine, language)).catch(
    () => {},
  );
}

/** @type {{view: TableView, language: string} | undefined} */
let shown;

/**
 * Work out what the first screen, this table and a tap on each card will ask for, when the page is next opened.
 * @param {Row} row
 * @param {string} language
 */
async function prepare({ id, stamp }, language) {
  const answer = async (/** @type {string} */ name, /** @type {object} */ given) =>
    (await attempt({ name, given, language })).answer;
  const before = shown?.view.id === id && shown.language === language ? shown.view : undefined;
  /** @type {TableView} */
  let view = await answer("view", { table_id: id, since: before?.ply ?? -1 });
  if (view.events.some(({ type }) => type === "undo"))
    view = await answer("view", { table_id: id, since: -1 });
  else view.events.unshift(...(before?.events ?? []));
  shown = { view, language };
  /** @type {[string, unknown][]} */
  const ready = [[database.keyOf("view", { table_id: id, since: -1 }, language), view]];
  const add = async (/** @type {string} */ name, /** @type {object} */ given) => {
    const found = await answer(name, given);
    if (!found?.incomplete) ready.push([database.keyOf(name, given, language), found]);
  };
  await add("history", { limit: 20, unfinished: true });
  for (const card of view.turn === view.seat ? view.hand : [])
    await add("selection", { table_id: id, seat: view.seat, card, cards: "" });
  await database.keepReady(stamp, ready);
}

self.onmessage = async ({ data: { number, call } }) => {
  try {
    let reply;
    do reply = await inTurn(() => attempt(call));
    while (reply.unfinished);
    postMessage({ number, ...reply });
  } catch (error) {
    postMessage({ number, fault: String(error) });
  }
};
