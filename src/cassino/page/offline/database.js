/**
 * The games in IndexedDB. `tables` has a row for each, as `store.py` describes it. `ready` has
 * answers worked out in advance, for the page to draw from while Python starts.
 */

/** @typedef {{id: string, stamp: string, created: number, waiting?: number, game: object | null}} Row With no game, it is to be removed. */

const VERSION = 2;

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * Without opening it, which would make it or upgrade it. Only a worker may do that: Safari freezes a
 * page that is left, and one that is frozen in the act keeps the database from every other.
 */
export async function condition() {
  const found = (await indexedDB.databases()).find(({ name }) => name === "cassino");
  return found && (found.version === VERSION ? "current" : "other");
}

function open() {
  opening ??= new Promise((done, fail) => {
    const request = indexedDB.open("cassino", VERSION);
    request.onupgradeneeded = ({ oldVersion }) => upgrade(request, oldVersion);
    request.onsuccess = () => {
      request.result.onversionchange = request.result.onclose = () => {
        request.result.close();
        opening = undefined;
      };
      done(request.result);
    };
    request.onerror = () => fail(request.error);
  });
  return opening.catch((error) => {
    opening = undefined;
    throw error;
  });
}

/**
 * @param {IDBOpenDBRequest} request
 * @param {number} from
 */
function upgrade({ result: database, transaction }, from) {
  if (from < 1) {
    database.createObjectStore("tables", { keyPath: "id" }).createIndex("created", "created");
    database.createObjectStore("ready");
  }
  const tables = /** @type {IDBTransaction} */ (transaction).objectStore("tables");
  tables.createIndex("waiting", "waiting");
  const rows = tables.openCursor();
  rows.onsuccess = () => {
    if (!rows.result) return;
    const old = rows.result.value;
    const ended = old.standing[3] === null ? null : "played";
    const waiting = !ended && { waiting: old.created / 1e6 };
    rows.result.update({ ...old, version: 0, standing: [...old.standing, ended], ...waiting });
    rows.result.continue();
  };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/**
 * Safari drops a background tab's connection without a word, so a failure gets one new one.
 * @template T
 * @param {"tables" | "ready"} name
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function reading(name, work) {
  const read = async () => {
    const transaction = (await open()).transaction(name);
    const abort = () => transaction.abort(); // or Safari, freezing the page, would hold up every write
    addEventListener("pagehide", abort);
    transaction.oncomplete = transaction.onabort = () => removeEventListener("pagehide", abort);
    return work(transaction.objectStore(name));
  };
  return read().catch(() => {
    opening = undefined;
    return read();
  });
}

/**
 * @param {IDBRequest<IDBCursorWithValue | null>} request
 * @param {number} limit
 * @param {(row: any) => boolean} isWanted
 */
async function gather(request, limit, isWanted = () => true) {
  /** @type {Row[]} */
  const rows = [];
  for (let cursor = await result(request); cursor && rows.length < limit; cursor = await result(request)) {
    if (isWanted(cursor.value)) rows.push(cursor.value);
    cursor.continue();
  }
  return rows;
}

/**
 * Gives what the work gave, once it is all on the disk.
 * @template T
 * @param {(tables: IDBObjectStore, ready: IDBObjectStore) => Promise<T>} work
 * @param {IDBTransactionDurability} durability
 */
async function writing(work, durability) {
  const transaction = (await open()).transaction(["tables", "ready"], "readwrite", { durability });
  const committed = new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
  const working = work(transaction.objectStore("tables"), transaction.objectStore("ready"));
  working.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([working, committed]))[0];
}

/**
 * @param {string} id
 * @returns {Promise<Row | null>}
 */
export const row = async (id) => (await reading("tables", (all) => result(all.get(id)))) ?? null;

/**
 * The newest first; or with no time, the unfinished games, the last played first.
 * @param {number | null} before
 * @param {number} limit
 */
export const rowsBefore = (before, limit) =>
  reading("tables", (all) => {
    const range = before === null ? null : IDBKeyRange.upperBound(before, true);
    return gather(all.index(before === null ? "waiting" : "created").openCursor(range, "prev"), limit);
  });

/**
 * The oldest first.
 * @param {(row: any) => boolean} isWanted
 */
export const rowsWhere = (isWanted) =>
  reading("tables", (all) => gather(all.index("created").openCursor(), Infinity, isWanted));

export const count = () => reading("tables", (all) => result(all.count()));

/**
 * Replace these rows, all or none. False if another tab has changed one since it was read.
 * @param {{row: Row, read: string | undefined}[]} changes Each with the stamp that was read.
 */
export const commit = (changes) =>
  writing(async (tables, ready) => {
    for (const { row, read } of changes) if ((await result(tables.get(row.id)))?.stamp !== read) return false;
    ready.clear();
    for (const { row } of changes) {
      if (row.game) tables.put(row);
      else tables.delete(row.id);
      ready.put(row.stamp, "latest");
    }
    return true;
  }, "strict");

/**
 * @param {string} stamp Of the last row committed. If another has come since, these are too old.
 * @param {[string, unknown][]} answers
 */
export const keepReady = (stamp, answers) =>
  writing(async (_, ready) => {
    if ((await result(ready.get("latest"))) !== stamp) return;
    for (const [key, answer] of answers) ready.put(answer, key);
  }, "relaxed");

/** @param {string} key */
export const readyAnswer = (key) => reading("ready", (ready) => result(ready.get(key)));

/**
 * An answer is good only for this build of the page, and in this language.
 * @param {string} name
 * @param {object} given
 * @param {string} language
 */
export const keyOf = (name, given, language) => JSON.stringify([import.meta.url, name, given, language]);
