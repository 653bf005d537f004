/** One round against bots at no table. It has no hints and no undo, and only a first try counts. */

import { ask, askPatiently } from "../backend/api.js";
import { fill, go, h, setTitle } from "../base/dom.js";
import { showRules } from "../board/rules.js";
import { Stage } from "../board/stage.js";
import { pack } from "../saved/link.js";
import { button, dialog, iconButton, link } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { sendChallenge } from "./challenge.js";
import { itemised } from "./count.js";

/** @import { Solo, Study } from "../backend/types.js" */
/** @import { Child } from "../base/dom.js" */

/**
 * @typedef {object} Kind
 * @property {"daily" | "challenge"} name Of its operations.
 * @property {any} deal What they are told of the cards.
 * @property {string} title
 * @property {string} [notice] It stands until the first move.
 * @property {() => string[]} firstTry Its moves so far, in this tab or another.
 * @property {(answer: Solo) => void} keep
 * @property {(answer: Solo, study: Study, isPractice: boolean) => {top: Child, button: Child}} result
 */

/**
 * A reload carries on where the player was.
 * @param {HTMLElement} root
 * @param {Kind} kind
 * @param {AbortSignal} left
 */
export async function playSolo(root, { name, deal, title, notice, firstTry, keep, result }, left) {
  const after = (/** @type {string[]} */ moves) => askPatiently(name, { ...deal, moves }, left);
  const opened = await after(firstTry());
  if (!opened) return;
  let answer = opened;
  let isPractice = false;

  /**
   * @param {Solo} next
   * @param {number} since
   */
  function receive(next, since) {
    answer = next;
    if (!isPractice) keep(next);
    fill(stage.frame.notice, !next.moves.length && notice);
    return stage.show({ ...next.view, events: next.view.events.filter(({ ply }) => ply > since) });
  }

  /** @param {string} move */
  async function play(move) {
    const isBehind = !isPractice && firstTry().length > answer.moves.length;
    const next = await stage.waitingFor(after(isBehind ? firstTry() : [...answer.moves, move]));
    if (next) receive(next, answer.view.ply);
  }

  async function showResult() {
    const { view, moves } = answer;
    const study = await askPatiently(`${name}_study`, { ...deal, moves }, left);
    if (!study) return;
    async function again() {
      const next = await after([]);
      box.close();
      isPractice = true;
      fill(stage.frame.log);
      fill(stage.frame.extras);
      if (next) receive(next, -1);
    }
    const own = result(answer, study, isPractice);
    const review = button(say("Review"), async () => go(`review/own/${await pack(study)}`));
    const box = dialog(
      title,
      [
        own.top,
        itemised(view, view.rounds[0]),
        h(
          "div",
          { class: "row spread" },
          button(say("Play it again, for practice"), again, "plain"),
          name === "daily" &&
            button(say("Challenge a friend"), () => sendChallenge(study, isPractice), "plain"),
        ),
      ],
      { kind: "count", buttons: [own.button, review, link(say("Home"), "")] },
    );
  }

  const stage = new Stage(
    root,
    answer.view,
    {
      choices: (card, cards) => ask(`${name}_selection`, { ...deal, moves: answer.moves, card, cards }),
      play,
      settled(view) {
        if (view.turn !== null) return;
        const score = button(say("Score"), showResult, "capture");
        fill(stage.frame.extras, score);
        score.focus(); // where it returns when the dialog closes
        score.click();
      },
    },
    left,
  );
  const { rules, seats } = answer.view;
  stage.frame.corner.append(iconButton("rules", say("Rules"), () => showRules(rules, seats.length)));
  setTitle(title);
  stage.frame.title = `${title} · ${answer.view.rules_title}`;
  const seen = answer.moves.length ? answer.view.ply : -1;
  stage.pass(answer.view.events.filter(({ ply }) => ply <= seen));
  await receive(answer, seen);
}
