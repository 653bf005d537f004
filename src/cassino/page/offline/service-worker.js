/**
 * Keeps the site, with the languages that have been used, so that it starts with no network.
 * `scripts/site` puts `BUILD` before this: the page, its folder, and every file with its hash.
 * A file's address changes whenever the file does, and a deployment takes the old ones off the host.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const wanted = new Map(BUILD.files.map(({ path, hash }) => [new URL(path, ROOT).href, hash]));
const PATIENCE = 3000; // milliseconds that the page waits for a language
const opened = () => caches.open(`cassino ${ROOT}`);

const languageOf = (/** @type {string} */ address) =>
  address.match(/\/languages\/(\w+)\.[^/]+$/)?.[1] ?? "en";

/** If any file fails, this version is never used, and the next visit fetches only what is missing. */
async function install() {
  const kept = await (await opened()).keys();
  await keep(["en", ...kept.map(({ url }) => languageOf(url))]);
}

/** @param {string[]} languages All that is not another language's counts as English. */
async function missing(languages) {
  const kept = new Set((await (await opened()).keys()).map(({ url }) => url));
  return [...wanted].filter(([address]) => languages.includes(languageOf(address)) && !kept.has(address));
}

/** @param {string[]} languages */
async function keep(languages) {
  const cache = await opened();
  await Promise.all(
    (await missing(languages)).map(async ([address, integrity]) => {
      const response = await fetch(address, { integrity }).catch(() =>
        fetch(address, { integrity, cache: "reload" }),
      );
      await cache.put(address, response);
    }),
  );
}

async function takeOver() {
  const cache = await opened();
  const isOurs = (/** @type {string} */ url) => wanted.has(url) || url.startsWith(`${ROOT}${BUILD.folder}/`);
  for (const request of await cache.keys()) if (!isOurs(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {ExtendableMessageEvent} event */
async function askedToTakeOver({ source }) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(ROOT)).length < 2;
  if (isAlone) await worker.skipWaiting();
  else source?.postMessage("other tabs");
}

/** If the cache has been lost, the host's page starts afresh, as on a first visit. */
async function page(/** @type {Request} */ request) {
  const isWhole = await missing(["en"]).then(
    (files) => !files.length,
    () => false,
  );
  const hosted = isWhole ? null : await fetch(request, { cache: "no-cache" }).catch(() => null);
  if (!hosted) return new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await worker.registration.unregister();
  return Response.redirect(request.url); // so that the page is free to take a new worker
}

/**
 * The page asks for this file of a language first, and draws nothing until it is answered. The rest
 * come with it, so that none is waited for later. If they are slow, they arrive for the next time.
 * @param {FetchEvent} event
 */
function translation(event) {
  const { url } = event.request;
  if (!wanted.has(url)) return Response.error();
  const coming = keep([languageOf(url)]).then(
    () => keptOrFetched(url),
    () => fetch(url), // there may be no room to keep it
  );
  event.waitUntil(coming);
  return Promise.race([coming, new Promise((done) => setTimeout(done, PATIENCE, Response.error()))]);
}

/** @param {string} address */
const keptOrFetched = async (address) => (await (await opened()).match(address)) ?? fetch(address);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data?.language ? keep([event.data.language]) : askedToTakeOver(event)),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(address)) {
    event.respondWith(page(request));
  } else if (address.startsWith(`${ROOT}${BUILD.folder}/`) && /\/languages\/\w+\.json$/.test(address)) {
    event.respondWith(translation(event));
  } else if (wanted.has(address)) {
    event.respondWith(keptOrFetched(address));
  }
});
