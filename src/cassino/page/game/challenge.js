/** Sending a solo round to a friend. The link holds the round as it was played, so it needs no server. */

import { ask } from "../backend/api.js";
import { recall } from "../base/browser.js";
import { h } from "../base/dom.js";
import { pack, publicLink } from "../saved/link.js";
import { share } from "../ui/share.js";
import { button, dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Study, TableView } from "../backend/types.js" */

/**
 * @param {Study} study Of one round.
 * @param {boolean} hadHelp
 */
export async function sendChallenge(study, hadHelp) {
  const names = study.names.map((name, seat) => (study.bots[seat] ? name : recall("name", "")));
  const link = await publicLink(`challenge/${await pack({ ...study, names })}${hadHelp ? "/helped" : ""}`);
  share(
    `${say("Can you do better with my cards?")}\n${link}`,
    say("Your friend plays the same cards against the same opponent, and then sees both results."),
  );
}

/**
 * Nothing, unless the viewer played alone against built-in bots.
 * @param {TableView} view
 * @param {number} number Of a finished round.
 */
export function challengeButton(
  { id, seat, seats, assisted },
  number,
  label = say("Challenge a friend"),
  kind = "plain",
) {
  async function send() {
    const { study } = await ask("study_table", { table_id: id });
    return sendChallenge({ ...study, rounds: [study.rounds[number - 1]] }, assisted);
  }
  const isSolo = seat !== null && seats.every(({ level }, nth) => nth === seat || level);
  return isSolo && button(label, send, kind);
}

/** @param {import("./setup.js").Setup} setup */
export async function offerChallenge(setup) {
  const { tables } = await ask("history", { limit: 10 });
  const last = tables.find((game) => game.my_seats.length === 1 && game.rounds_played > 0);
  const view = last && (await ask("view", { table_id: last.id }));
  const about = say(
    "Play a round against the computer, and send it. Your friend gets the same cards, and tries to do better.",
  );
  dialog(say("Challenge a friend"), [h("p", {}, about)], {
    buttons: [
      button(say("Play a round"), () => setup.beginOneRound(), "primary"),
      view && challengeButton(view, view.rounds.length, say("Send your last round"), ""),
    ],
  });
}
