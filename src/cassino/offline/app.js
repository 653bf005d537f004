/** What makes the page an app: loading, working offline, updating, and keeping its storage. */

import { Refusal } from "../web/static/backend/refusal.js";
import { fill, h } from "../web/static/ui/dom.js";
import { button, dialog, panel } from "../web/static/ui/widgets.js";
import { language, say } from "../web/static/words/say.js";

/** The smallest WebAssembly module that uses vectors, as the kernel does. */
const WITH_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const loading = h("div", { class: "loading", role: "status", hidden: true });
const update = h("div", { hidden: true });
let hasAskedToPersist = false;

export function checkBrowser() {
  const hasAll =
    self.Worker &&
    self.BroadcastChannel &&
    self.DecompressionStream &&
    self.WebAssembly?.validate(new Uint8Array(WITH_VECTORS));
  if (hasAll) return;
  throw new Refusal(
    "old_browser",
    say(
      "This browser cannot run the game: it needs WebAssembly with SIMD, and workers. Update it, or turn off any lockdown mode.",
    ),
  );
}

/** @param {number | null | {text: string, again: () => void}} state A share downloaded, or a failure. */
export function showProgress(state) {
  document.body.append(loading);
  loading.hidden = state === null;
  loading.classList.toggle("failed", typeof state === "object");
  if (state === null) return;
  if (typeof state === "object")
    return fill(loading, h("span", {}, state.text), button(say("Try again"), state.again));
  const isComing = state > 0 && state < 1;
  const text = isComing ? say("Downloading the game") : say("Starting the game");
  if (loading.textContent !== text) fill(loading, h("progress", { "aria-label": text }), h("span", {}, text));
  if (isComing) loading.querySelector("progress")?.setAttribute("value", String(state));
}

/** A browser that grants this will not clear the games to make room. */
export function keepSafe() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Have the service worker keep every file. A new version waits until it is asked for at Home. */
export async function keepOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;

  const keepLanguage = async () => (await navigator.serviceWorker.ready).active?.postMessage({ language });
  addEventListener("language", keepLanguage);
  keepLanguage();

  function offer() {
    const { waiting, active } = /** @type {ServiceWorkerRegistration} */ (registration);
    if (!waiting || !active) return;
    update.hidden = false;
    const take = button(say("Update"), () => waiting.postMessage("take over"), "primary");
    fill(update, panel("", h("p", {}, say("A new version is ready.")), take));
  }

  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data === "other tabs") dialog(say("Update"), [h("p", {}, say("Close the game's other tabs first."))]);
    else
      navigator.serviceWorker.addEventListener(
        "controllerchange",
        () => update.isConnected && location.reload(),
      );
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}

export { update as homeNote };
