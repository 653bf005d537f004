/** The served page's service worker. It shows what is pushed, and keeps no file. */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} table */
async function openTable(table) {
  const all = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = all.filter(({ url }) => url.split(/[?#]/)[0] === scope.registration.scope);
  const tab = tabs.find(({ url }) => url.includes(table)) ?? tabs[0];
  if (!tab) return scope.clients.openWindow(`./#/table/${table}`);
  tab.postMessage({ table });
  return tab.focus();
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("push", (event) => {
  const { title, body, table } = event.data?.json() ?? {};
  const shown = { body, tag: table, renotify: true, icon: "static/art/app/192.png" };
  event.waitUntil(scope.registration.showNotification(title, shown));
});
scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
