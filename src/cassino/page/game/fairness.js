/** The fingerprints of a game's decks, and what they prove. */

import { ask } from "../backend/api.js";
import { download, h } from "../base/dom.js";
import { button, dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { FinishedRound, TableView } from "../backend/types.js" */

/** @param {Pick<FinishedRound, "salt" | "deck" | "fingerprint">} round */
const proof = (round) =>
  round.salt
    ? [
        h("p", {}, say("The salt and the deck:")),
        h("code", {}, `${round.salt}:${round.deck}`),
        h("p", {}, say("Their SHA-256:")),
        h("code", {}, round.fingerprint),
      ]
    : [h("p", {}, say("This round came from a record with no fingerprint."))];

/** @param {TableView} view */
export const fairness = (view) => [
  view.cut_short && [
    h("h3", {}, say("Round {number}, which was cut short", { number: view.round })),
    ...proof({ ...view.cut_short, fingerprint: view.fingerprint }),
  ],
  !view.ended && [
    h("h3", {}, say("The fingerprint of round {number}, now in play", { number: view.round })),
    h("code", {}, view.fingerprint),
  ],
  h(
    "p",
    {},
    say(
      "A fingerprint is the SHA-256 of a secret salt and the whole deck, shown before the round's first move. Afterwards you get the salt and the deck. If they give the same fingerprint, no card was changed or reordered during the round.",
    ),
  ),
  h(
    "p",
    {},
    say(
      "It does not prove that the shuffle was random, or that nobody looked. For that, the source is open: decks come from the operating system's randomness, and bots get only their own view.",
    ),
  ),
  view.rounds.map((round) =>
    h("details", {}, h("summary", {}, say("Round {number}", { number: round.number })), proof(round)),
  ),
  view.rounds.length > 0 &&
    h("p", {}, say("To check them all, download the record and give it to cassino replay.")),
  recordButton(view),
];

/** @param {TableView} view */
export async function downloadRecord({ id, rounds, ended }) {
  if (rounds.length || ended) return download(`cassino-${id}.txt`, await ask("record", { table_id: id }));
  const why = say(
    "A record shows each deck, so it has only finished rounds. There will be one when this round ends.",
  );
  dialog(say("No record yet"), [h("p", {}, why)]);
}

/** @param {TableView} view */
export const recordButton = (view) => button(say("Download the record"), () => downloadRecord(view));
