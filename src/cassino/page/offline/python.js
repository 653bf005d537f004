/** Fetching Python, once, and starting it. */

/** @typedef {{path: string, size: number, hash: string}} File `path` is from the site's root. */

const ROOT = new URL("../../../", import.meta.url);
const MEMORY = new URL("../../memory", import.meta.url); // Python's, once it has started: see `prepared.py`

/**
 * @param {(share: number) => void} progress Of the download, if there is one.
 * @returns {Promise<{run: (request: string, body?: Uint8Array) => string,
 *   add_language: (code: string, compiled: Uint8Array) => void}>} As in `calls.py`.
 */
export async function startPython(progress) {
  /** @type {{pyodide: string, lock: object, files: Record<"wasm" | "library" | "cassino", File>}} */
  const { pyodide, lock, files } = await (await fetch(new URL("../../build.json", import.meta.url))).json();
  const all = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    progress(received / all);
  };
  const indexURL = new URL(pyodide, ROOT).href;
  const unpack = async (/** @type {Uint8Array<ArrayBuffer>} */ xz) => {
    const { XzReadableStream } = await import(`${indexURL}xz.js`);
    return new Response(new XzReadableStream(new Response(xz).body)).blob();
  };
  const [wasm, library, cassino, { loadPyodide }, module, kept] = await Promise.all([
    obtain(files.wasm, "application/wasm", count, unpack),
    obtain(files.library, "application/zip", count, unpack),
    obtain(files.cassino, "application/zip", count, unpack).then((file) => file.arrayBuffer()),
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    keptMemory().catch(() => undefined),
  ]);
  /** @param {object} memory To make a snapshot or to start from one, by options that Pyodide keeps private. */
  const start = async (memory) => {
    const usual = fetch; // Pyodide takes these two only by fetching them
    self.fetch = async (address) => (String(address).endsWith(".wasm") ? wasm : library).clone();
    const options = { indexURL, lockFileContents: lock, createPyodideModule: module.default, ...memory };
    const python = await loadPyodide(options).finally(() => (self.fetch = usual));
    python.unpackArchive(cassino, "zip");
    return python;
  };
  let python = kept && (await start({ _loadSnapshot: kept }).catch(console.error));
  if (!python) {
    python = await start({ _makeSnapshot: true });
    python.pyimport("cassino.offline.prepared").destroy();
    const cache = await opened();
    cache?.put(MEMORY, new Response(python.makeMemorySnapshot())).catch(() => {});
  }
  const calls = python.pyimport("cassino.offline.calls");
  calls.load();
  return { run: calls.run, add_language: calls.add_language };
}

/** The cache that the service worker keeps, if the browser allows one. */
const opened = async () => self.caches?.open(`cassino ${ROOT}`).catch(() => undefined);

async function keptMemory() {
  return (await (await opened())?.match(MEMORY))?.arrayBuffer();
}

/**
 * From the cache, or else into it. It is unpacked once, and kept so.
 * @param {File} file
 * @param {string} type Which also tells that it has been unpacked.
 * @param {(bytes: number) => void} count
 * @param {(xz: Uint8Array<ArrayBuffer>) => Promise<Blob>} unpack
 */
async function obtain({ path, size, hash }, type, count, unpack) {
  const address = new URL(path, ROOT);
  const cache = await opened();
  const kept = await cache?.match(address);
  if (kept?.headers.get("Content-Type") === type) return kept;
  const download = kept ?? (await fetch(address, { cache: "no-store" }));
  const reader = download.ok && download.body?.getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (
    let piece = reader && (await reader.read());
    reader && piece && !piece.done;
    piece = await reader.read()
  ) {
    bytes.set(piece.value, filled);
    filled += piece.value.length;
    count(piece.value.length);
  }
  if (filled !== size || (crypto.subtle && (await hashOf(bytes)) !== hash)) {
    throw new Error(`${path} did not arrive whole.`);
  }
  const response = new Response(await unpack(bytes), { headers: { "Content-Type": type } });
  await cache?.put(address, response.clone()).catch(() => {});
  return response;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function hashOf(bytes) {
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;
}
