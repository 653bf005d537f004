/** Being one player on several devices, and getting back in when they are all lost. */

import { ask } from "../backend/api.js";
import { h, sleep } from "../base/dom.js";
import { invitation } from "../game/invitation.js";
import { followProfile } from "../saved/profile.js";
import { agreed, button, dialog, panel } from "../ui/widgets.js";
import { dated, say } from "../words/say.js";
import { codeForm } from "./fields.js";

/** @import { Me, SignedIn } from "../backend/types.js" */

/** Enough to tell a phone from a laptop in one's own list. */
function label() {
  const named = (/** @type {string[]} */ ...names) =>
    names.find((name) => navigator.userAgent.includes(name));
  const system = named("iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux");
  return (
    [system, named("Firefox", "Edg", "Chrome", "Safari")?.replace("Edg", "Edge")]
      .filter(Boolean)
      .join(", ") || null
  );
}

/**
 * @param {Me} me
 * @param {() => Promise<void>} draw
 */
export function devices(me, draw) {
  const join = (/** @type {string} */ typed) => linkDevice(typed.split("#/me/").at(-1) ?? "").then(draw);

  /** @param {SignedIn} device */
  async function signOut({ id }) {
    const detail = say(
      "It will start again as a new player, with no games. Yours stay on your other devices.",
    );
    if (!(await agreed(say("Sign this device out?"), detail, say("Sign out")))) return;
    await ask("sign_out", { device: id });
    await followProfile();
    await draw();
  }

  /** @param {SignedIn} device */
  function row(device) {
    const since = device.added && dated(new Date(1000 * device.added), { dateStyle: "medium" });
    const name = device.is_this ? say("This device") : (device.label ?? say("Another device"));
    return h(
      "li",
      {},
      h("div", {}, h("b", {}, name), h("small", {}, since)),
      me.devices.length > 1 && button(say("Sign out"), () => signOut(device)),
    );
  }

  return panel(
    say("Devices"),
    h("ul", { class: "games" }, me.devices.map(row)),
    h(
      "div",
      { class: "row" },
      button(say("Link another device"), () => offerLink(me).then(draw)),
      button(me.has_recovery_code ? say("New recovery code") : say("Get a recovery code"), () =>
        showRecoveryCode(me).then(draw),
      ),
    ),
    h(
      "p",
      { class: "quiet" },
      say("If you have a code from another device, or a recovery code, type it here."),
    ),
    codeForm(say("Link"), join),
  );
}

/**
 * It closes by itself when the code has been used.
 * @param {Me} me
 */
async function offerLink(me) {
  const where = (/** @type {number} */ minutes) =>
    say("Or on the other device, go to You, then Your page, and type this code within {minutes} minutes.", {
      minutes,
    });
  const box = dialog(say("Link another device"), [
    h("p", {}, say("Whoever opens this becomes you, so keep it to your own devices.")),
    await invitation(() => ask("new_link_code", { label: label() }), { note: say("It works once."), where }),
  ]);
  let isOpen = true;
  box.closed.then(() => (isOpen = false));
  while (isOpen) {
    await Promise.race([sleep(2000), box.closed]);
    const now = await ask("me", {}).catch(() => me);
    if (now.devices.length > me.devices.length) box.close();
  }
  dispatchEvent(new Event("linked"));
}

/** @param {Me} me */
async function showRecoveryCode(me) {
  const replacing = [say("Make a new recovery code?"), say("The one that you have will stop working.")];
  if (me.has_recovery_code && !(await agreed(replacing[0], replacing[1], say("New recovery code")))) return;
  const { code } = await ask("new_recovery_code", { label: label() });
  const advice = say(
    "Write it down: it is shown only now. On any device, it brings back your games. Whoever has it can become you.",
  );
  await dialog(say("Your recovery code"), [h("b", { class: "code" }, code), h("p", {}, advice)], {
    kind: "recovery",
  }).closed;
}

/** @param {string} code */
export async function linkDevice(code) {
  const found = await ask("link_device", { code });
  if (found.is_linked)
    return dialog(say("Devices"), [h("p", {}, say("This device is linked already."))]).closed;
  const question = found.name
    ? say("Become this player: {name}?", { name: found.name })
    : say("Link this device?");
  const detail = say(
    "Their games ({games}) and this device's ({own}) become one history, with the progress of both, and the rating that has more games. This cannot be undone, so go on only if the code is your own.",
    { games: found.games, own: found.own_games },
  );
  if (!(await agreed(question, detail, say("Link")))) return;
  await ask("link_device", { code, confirmed: true, label: label() });
  await followProfile();
  await import("./member.js");
  dispatchEvent(new Event("linked"));
}
