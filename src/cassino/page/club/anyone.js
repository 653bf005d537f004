/** A game with whoever is waiting. */

import { ask } from "../backend/api.js";
import { recall } from "../base/browser.js";
import { go } from "../base/dom.js";
import { ownName } from "../saved/profile.js";

/** The game that Play anyone looks for, as last chosen in the lobby. */
export const sought = () => ({ rules: "standard", clock: 60, rated: false, ...recall("anyone", {}) });

export async function playAnyone() {
  const { rules, clock, rated } = sought();
  const { id } = await ask("play_anyone", { rules, clock, rated, name: (await ownName()) || null });
  go(`table/${id}`);
}
