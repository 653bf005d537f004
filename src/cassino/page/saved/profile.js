/** The player's name. With a server, this browser follows what is done to the player elsewhere. */

import { ask } from "../backend/api.js";
import { hasServer, recall, remember } from "../base/browser.js";
import { following } from "../base/dom.js";
import { nameInput } from "../ui/widgets.js";
import { allActivity } from "./activity.js";

/** What the server last said, and the name that this browser had then. */
const known = () =>
  recall("profile", /** @type {Partial<import("../backend/types.js").Me> & {here?: string}} */ ({}));

/** Whether any of the player's devices gets notifications. */
export const isNotified = () => Boolean(known().is_notified);

/** When this device last became a new player, as far as it has heard. */
export const freshStart = () => known().fresh_start ?? 0;

/** Take a new name. If signed out or forgotten, keep nothing of the player that this was. */
export async function followProfile() {
  if (!hasServer || !recall("token", "")) return;
  const { name, fresh_start: since, is_notified } = await ask("me", {});
  const before = known();
  const isJustTyped = (before.here ?? recall("name", "")) !== recall("name", "");
  if (since !== freshStart()) {
    remember("deeds", Object.fromEntries(Object.entries(allActivity()).filter(([, { at }]) => at > since)));
    for (const kept of ["done", "seen", "anyone", "notify"]) remember(kept, null);
    remember("name", name);
    dispatchEvent(new Event("progress-merged"));
  } else if (name && name !== before.name && !isJustTyped) remember("name", name);
  remember("profile", { name, here: recall("name", ""), fresh_start: since, is_notified });
  dispatchEvent(new Event("profile"));
}

/** To sit down under. If the server cannot be asked, neither can it be sent. */
export async function ownName() {
  await followProfile();
  return recall("name", "");
}

export function ownNameInput() {
  const input = nameInput(recall("name", ""), (name) => remember("name", name));
  return following("profile", input, () => {
    if (input.value.trim() !== recall("name", "")) input.value = recall("name", "");
  });
}

/**
 * The player has been shown what happened at a table. If this fails, they are told once more.
 * @param {string} id
 */
export const newsIsSeen = (id) => recall("token", "") && ask("clear_news", { table_id: id }).catch(() => {});
