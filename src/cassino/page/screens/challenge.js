/** `#/challenge/STUDY[/helped]`: a friend's round, to be played with the same cards against the same bots. */

import { portrait } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { recall, remember } from "../base/browser.js";
import { h } from "../base/dom.js";
import { sendChallenge } from "../game/challenge.js";
import { playSolo } from "../game/solo.js";
import { damaged, unpack } from "../saved/link.js";
import { button } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Solo, Study, TableView } from "../backend/types.js" */

const KEPT = 20; // first tries

/** @returns {Record<string, string[]>} */
const tries = () => recall("challenges", {});

/** @type {import("../main.js").Screen} */
export async function show(root, [source = "", helped], left) {
  const { rules, names, bots, rounds } = await unpack(source);
  const seat = Math.max(bots.indexOf(null), 0);
  const friend = names[seat] || say("Your friend");
  const { view: theirs } = await ask("study_steps", { rules, ...rounds[0], seat });
  if (!theirs.rounds.length) throw damaged();
  const key = source.slice(-40); // it ends in a checksum of the whole

  /** @param {Solo} answer */
  function keep({ moves }) {
    const others = Object.entries(tries()).filter(([each]) => each !== key);
    remember("challenges", Object.fromEntries([...others.slice(1 - KEPT), [key, moves]]));
  }

  /**
   * @param {Solo} answer
   * @param {Study} study
   * @param {boolean} isPractice
   */
  function result({ view }, study, isPractice) {
    const [own, other] = [view, theirs].map((each) => outcome(each, seat));
    const gap = own.game - other.game || own.lead - other.lead;
    const verdict =
      gap > 0
        ? say("You did better!")
        : gap < 0
          ? say("{name} did better.", { name: friend })
          : say("A dead heat.");
    const top = h(
      "div",
      { class: "graded" },
      h("b", {}, verdict),
      h(
        "div",
        { class: "podium" },
        place(say("You"), portrait({ name: recall("name", "") }, 0), own, gap > 0),
        place(friend, portrait({ name: names[seat] }, 1), other, gap < 0),
      ),
      helped ? h("small", {}, say("{name} had help.", { name: friend })) : null,
      isPractice && h("small", {}, say("Only your first try counts.")),
    );
    const back = button([icon("share"), say("Send it on")], () => sendChallenge(study, false), "primary");
    return { top, button: !isPractice && back };
  }

  const deal = { rules, position: rounds[0].position, seated: bots, sent: rounds[0].moves };
  const notice = say("{name} had these very cards, and the round went {own}–{rival}. Can you do better?", {
    name: friend,
    ...outcome(theirs, seat),
  });
  const kind = { deal, title: say("Challenge"), notice, firstTry: () => tries()[key] ?? [], keep, result };
  await playSolo(root, { name: "challenge", ...kind }, left);
}

/**
 * The seat's points, the best rival's, how far ahead that leaves it, and any game won or lost by it.
 * @param {TableView} view
 * @param {number} seat
 */
function outcome({ rounds: [{ points, winner }], sides, lowest_wins: isLowest }, seat) {
  const own = points[sides[seat]];
  const rival = (isLowest ? Math.min : Math.max)(...points.filter((_, side) => side !== sides[seat]));
  const game = winner === null ? 0 : winner === sides[seat] ? 1 : -1;
  return { own, rival, game, lead: isLowest ? rival - own : own - rival };
}

/**
 * @param {string} name
 * @param {Element} face
 * @param {ReturnType<typeof outcome>} result
 * @param {boolean} isBest
 */
const place = (name, face, { own, rival }, isBest) =>
  h(
    "div",
    { class: isBest && "winner" },
    isBest && icon("crown"),
    face,
    h("b", {}, `${own}–${rival}`),
    h("span", {}, name),
  );
