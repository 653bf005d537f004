/** Progress follows the player: this browser's deeds and the server's are merged, both ways. */

import { ask } from "../backend/api.js";
import { allActivity, mergeActivity } from "../saved/activity.js";
import { followProfile, freshStart } from "../saved/profile.js";

const [MOST_BYTES, MOST_KEY] = [900, 120]; // of one deed: the server takes no more
const AT_ONCE = 40;

/** When each of the server's deeds was done. @type {Record<string, {at?: any}> | undefined} */
let theirs;
let since = 0;
let queue = Promise.resolve();

async function share() {
  await followProfile();
  if (since !== freshStart()) [theirs, since] = [undefined, freshStart()];
  if (!theirs) {
    theirs = (await ask("progress", {})).deeds;
    mergeActivity(theirs);
    dispatchEvent(new Event("deeds"));
  }
  const known = theirs;
  const fresh = Object.entries(allActivity()).filter(
    ([key, deed]) =>
      !(known[key]?.at <= deed.at) &&
      /^[ -~]+$/.test(key) &&
      key.length <= MOST_KEY &&
      JSON.stringify(deed).length <= MOST_BYTES,
  );
  while (fresh.length) {
    const deeds = Object.fromEntries(fresh.splice(0, AT_ONCE));
    await ask("add_progress", { deeds, fresh_start: since });
    Object.assign(known, deeds);
  }
}

/** A failure is made good at the next deed, or the next screen. */
const shareSoon = () => (queue = queue.then(share).catch(() => {}));

export function shareProgress() {
  for (const type of ["deed", "hashchange", "focus"]) addEventListener(type, shareSoon);
  addEventListener("linked", () => {
    theirs = undefined;
    shareSoon();
  });
  shareSoon();
}
