/** The fingerprints of a game's decks, and what they prove. */

import { h } from "../dom.js";

/** @import { Count, View } from "../types.js" */

const PROVES =
  "A fingerprint is the SHA-256 of a secret salt and the whole deck, shown before the round's first move. " +
  "Afterwards you get the salt and the deck. If they give the same fingerprint, no card was changed or reordered during the round.";
const DOES_NOT =
  "It does not prove that the shuffle was random, or that nobody looked. " +
  "For that, the source is open: decks come from the operating system's randomness, and bots get only their own view.";

/** @param {Count} round */
export const proof = (round) =>
  round.salt
    ? [
        h("p", {}, "The SHA-256 of"),
        h("code", {}, `${round.salt}:${round.deck}`),
        h("p", {}, "is"),
        h("code", {}, round.fingerprint),
      ]
    : [h("p", {}, "This round came from a record with no fingerprint.")];

/** @param {View} view */
export const fairness = (view) => [
  view.winner === null && [
    h("h3", {}, `The fingerprint of round ${view.round}, now in play`),
    h("code", {}, view.fingerprint),
  ],
  h("p", {}, PROVES),
  h("p", {}, DOES_NOT),
  view.rounds.map((round) => h("details", {}, h("summary", {}, `Round ${round.number}`), proof(round))),
  view.rounds.length > 0 &&
    h("p", {}, "To check them all, download the record and give it to cassino replay."),
  view.rounds.length > 0 && recordLink(view.id),
];

/** @param {string} id */
export const recordLink = (id) =>
  h("a", { class: "button", href: `/api/tables/${id}/record`, download: true }, "Download the record");
