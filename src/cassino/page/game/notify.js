/** Notifications by Web Push: asking for them, and keeping this device subscribed. */

import { ask } from "../backend/api.js";
import { hasServer, isHost, isPassing, recall, remember } from "../base/browser.js";
import { go, h } from "../base/dom.js";
import { followProfile } from "../saved/profile.js";
import { dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** Whether this address is one that a phone can be called back to, days later. */
export const isLasting = hasServer && isSecureContext && !isPassing && !isHost;

const hasPush = "PushManager" in window && "Notification" in window;
/** An iPhone or iPad has push only in an app on its home screen. */
const mustInstall = !hasPush && "standalone" in navigator && !navigator.standalone;

export const canNotify = (isLasting || (isHost && isSecureContext)) && (hasPush || mustInstall);

export const isOn = () => hasPush && recall("notify", false) && Notification.permission === "granted";

/** Until the player has said yes or no. */
export const isWorthOffering = () =>
  isLasting &&
  canNotify &&
  recall("notify", null) === null &&
  (mustInstall || Notification.permission !== "denied");

export async function turnOn() {
  if (mustInstall) return explainInstalling();
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(say("This browser does not allow notifications from this site."));
  await subscribe();
  remember("notify", true);
  await followProfile();
}

export async function turnOff() {
  if (isOn()) await ask("unsubscribe", {});
  remember("notify", false);
}

/** A browser may change its subscription, and a server that is restored may have lost it. */
export function keepSubscribed() {
  const renew = () =>
    followProfile()
      .then(() => (isOn() ? subscribe().then(followProfile) : undefined))
      .catch(() => {}); // there is always a next visit
  if (!canNotify || !hasPush) return;
  addEventListener("language", renew);
  navigator.serviceWorker.onmessage = ({ data }) => go(`table/${data.table}`);
  renew();
}

async function subscribe() {
  await navigator.serviceWorker.register("service-worker.js");
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, ask("push_key", {})]);
  const old = await pushManager.getSubscription();
  if (old && recall("push key", "") !== key) await old.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error(say("This browser could not reach its notification service."));
  });
  remember("push key", key);
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = made.toJSON();
  await ask("subscribe", { endpoint, keys: { p256dh, auth } });
}

/** @param {string} id Of a table that the player is looking at. */
export async function dismissNotifications(id) {
  const registration = isOn() ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const each of (await registration?.getNotifications({ tag: id })) ?? []) each.close();
}

function explainInstalling() {
  const steps = [
    say("In the browser's menu, tap Share, and then Add to Home Screen."),
    say("Open Cassino from the home screen. Your games will be there."),
    say("Say yes when it offers notifications."),
  ];
  dialog(say("First, install Cassino"), [
    h("p", {}, say("An iPhone or iPad shows notifications only from apps on its home screen.")),
    h(
      "ol",
      { class: "stack" },
      steps.map((step) => h("li", {}, step)),
    ),
    h(
      "p",
      { class: "quiet" },
      say("If it does not know you there, link it from Your page, as another device."),
    ),
  ]);
}
