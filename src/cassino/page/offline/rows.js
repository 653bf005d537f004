/** The worker's rows: those in the database, and any that it had no room for. */

import * as database from "./database.js";

/** @import { Row } from "./database.js" */

/** Each with the stamp that the database still has. @type {Map<string, {row: Row, read: string | undefined}>} */
const unsaved = new Map();

export const isAllSaved = () => unsaved.size === 0;

/** @param {string} id */
export async function row(id) {
  const found = unsaved.get(id)?.row ?? (await database.row(id));
  return found?.game ? found : null;
}

/**
 * The rows that a call needs, as `store.py` asks for them. If the database cannot be read, they are
 * just those in memory, and not `isWhole`.
 * @param {{deck?: string, before: number | null, limit: number}} need
 */
export async function list({ deck, before, limit }) {
  const time = (/** @type {Row} */ each) => (before === null ? each.waiting : each.created) ?? Infinity;
  const isWanted = (/** @type {any} */ each) =>
    deck ? each.game?.decks?.[0]?.[0] === deck : time(each) < (before ?? Infinity);
  const reading = deck ? database.rowsWhere(isWanted) : database.rowsBefore(before, limit + unsaved.size);
  const [stored, count] = await Promise.all([reading, database.count()]).catch(() => [null, null]);
  const kept = [...unsaved.values()].map((change) => change.row).filter(isWanted);
  const all = [...(stored ?? []).filter(({ id }) => !unsaved.has(id)), ...kept];
  const rows = deck ? all : all.sort((a, b) => time(b) - time(a)).slice(0, limit);
  return { rows, count: Math.max(count ?? 0, unsaved.size), isWhole: stored !== null };
}

/**
 * False if another tab got there first. If storage is full or refused, play goes on from memory,
 * and each later change tries again.
 * @param {Row[]} rows
 * @param {Record<string, Row | null>} read
 */
export async function keep(rows, read) {
  const changes = new Map(unsaved);
  for (const row of rows) {
    changes.delete(row.id); // so that it comes last
    changes.set(row.id, { row, read: unsaved.has(row.id) ? unsaved.get(row.id)?.read : read[row.id]?.stamp });
  }
  try {
    const kept = await database.commit([...changes.values()]);
    if (kept) unsaved.clear();
    else await dropOvertaken();
    return kept;
  } catch {
    for (const [id, change] of changes) unsaved.set(id, change);
    return true;
  }
}

async function dropOvertaken() {
  for (const [id, { read }] of unsaved) if ((await database.row(id))?.stamp !== read) unsaved.delete(id);
}
