/** The player's name. With a server, this browser follows what is done to the player elsewhere. */

import { ask } from "../backend/api.js";
import { hasServer, recall, remember } from "../base/browser.js";
import { nameInput } from "../ui/widgets.js";
import { allActivity } from "./activity.js";

/** What the server last said, and the name that this browser had then. */
const known = () =>
  recall("profile", /** @type {{name?: string | null, here?: string, fresh_start?: number}} */ ({}));

/** When this device last became a new player, as far as it has heard. */
export const freshStart = () => known().fresh_start ?? 0;

/** Take a new name. If signed out or forgotten, keep nothing of the player that this was. */
export async function followProfile() {
  if (!hasServer || !recall("token", "")) return;
  const { name, fresh_start: since } = await ask("me", {});
  const before = known();
  const isJustTyped = (before.here ?? recall("name", "")) !== recall("name", "");
  if (since !== freshStart()) {
    remember("deeds", Object.fromEntries(Object.entries(allActivity()).filter(([, { at }]) => at > since)));
    for (const kept of ["done", "seen", "anyone"]) remember(kept, null);
    remember("name", name);
    dispatchEvent(new Event("progress-merged"));
  } else if (name && name !== before.name && !isJustTyped) remember("name", name);
  remember("profile", { name, here: recall("name", ""), fresh_start: since });
  dispatchEvent(new Event("profile"));
}

/** To sit down under. If the server cannot be asked, neither can it be sent. */
export async function ownName() {
  await followProfile();
  return recall("name", "");
}

export function ownNameInput() {
  const input = nameInput(recall("name", ""), (name) => remember("name", name));
  function follow() {
    if (!input.isConnected) removeEventListener("profile", follow);
    else if (input.value.trim() !== recall("name", "")) input.value = recall("name", "");
  }
  addEventListener("profile", follow);
  return input;
}

/**
 * The player has been shown at a table how it ended. If this fails, Home says it once more.
 * @param {string} id
 */
export const newsIsSeen = (id) => recall("token", "") && ask("clear_news", { table_id: id }).catch(() => {});
