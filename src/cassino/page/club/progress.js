/** Progress follows the player: this browser's entries and the server's are merged, both ways. */

import { ask } from "../backend/api.js";
import { allActivity, mergeActivity } from "../saved/activity.js";
import { followProfile, freshStart } from "../saved/profile.js";

const [MOST_BYTES, MOST_KEY] = [900, 120]; // of one entry: the server takes no more
const AT_ONCE = 40;

/** When each of the server's entries was done. @type {Record<string, {at?: any}> | undefined} */
let theirs;
let since = 0;
let queue = Promise.resolve();

async function share() {
  await followProfile();
  if (since !== freshStart()) [theirs, since] = [undefined, freshStart()];
  if (!theirs) {
    theirs = (await ask("progress", {})).deeds;
    mergeActivity(theirs);
    dispatchEvent(new Event("progress-merged"));
  }
  const known = theirs;
  const unsent = Object.entries(allActivity()).filter(
    ([key, entry]) =>
      !(known[key]?.at <= entry.at) &&
      /^[ -~]+$/.test(key) &&
      key.length <= MOST_KEY &&
      JSON.stringify(entry).length <= MOST_BYTES,
  );
  while (unsent.length) {
    const deeds = Object.fromEntries(unsent.splice(0, AT_ONCE));
    await ask("add_progress", { deeds, fresh_start: since });
    Object.assign(known, deeds);
  }
}

/** A failure is made good at the next entry, or the next screen. */
const shareSoon = () => (queue = queue.then(share).catch(() => {}));

export function shareProgress() {
  for (const type of ["progress-made", "hashchange", "focus"]) addEventListener(type, shareSoon);
  addEventListener("linked", () => {
    theirs = undefined;
    shareSoon();
  });
  shareSoon();
}
