/** The daily deal. It has no hints and no undo, and a reload carries on where the player was. */

import { pack, publicLink } from "../analysis/link.js";
import { icon } from "../art/icons.js";
import { ask, askPatiently } from "../backend/api.js";
import { recall, remember } from "../base/browser.js";
import { fill, go, h, setTitle } from "../base/dom.js";
import { confetti } from "../board/confetti.js";
import { Stage } from "../board/stage.js";
import { itemised } from "../game/count.js";
import { allActivity, dayOf, noteActivity, streak } from "../saved/activity.js";
import { share } from "../ui/share.js";
import { button, dialog, link, messageOf } from "../ui/widgets.js";
import { dated, say, sayAs, sayCount, signed } from "../words/say.js";

/** @import { Daily } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root, _, left) {
  const day = dayOf();
  /** The first try's moves: in this tab or another, or if it is finished, on any device. @returns {string[]} */
  const firstTry = () =>
    allActivity()[`daily/${day}`]?.moves ??
    recall("daily", /** @type {Record<string, string[]>} */ ({}))[day] ??
    [];
  const opened = await askPatiently("daily", { day, moves: firstTry() }, left);
  if (!opened) return;
  let answer = opened;
  let isPractice = false;

  /**
   * @param {Daily} next
   * @param {number} since
   */
  function receive(next, since) {
    answer = next;
    if (!isPractice) remember("daily", { [day]: next.moves });
    if (!isPractice && next.lead !== null)
      noteActivity(`daily/${day}`, { lead: next.lead, moves: next.moves });
    return stage.show({ ...next.view, events: next.view.events.filter(({ ply }) => ply > since) });
  }

  /** @param {string} move */
  async function play(move) {
    const isBehind = !isPractice && firstTry().length > answer.moves.length;
    const moves = isBehind ? firstTry() : [...answer.moves, move];
    const next = await stage.waitingFor(askPatiently("daily", { day, moves }, left));
    if (next) receive(next, answer.view.ply);
  }

  async function again() {
    const next = await ask("daily", { day });
    isPractice = true;
    fill(stage.frame.log);
    fill(stage.frame.extras);
    receive(next, -1);
  }

  async function analyse() {
    go(`analysis/${await pack(await ask("daily_study", { day, moves: answer.moves }))}`);
  }

  async function showResult() {
    const { view, lead } = answer;
    const verdict = h("p", { class: "par", role: "status" }, say("Working out the par…"));
    let lines = "";
    const sharing = button(
      [icon("share"), sayAs("a button", "Share")],
      async () =>
        lines && share(`${lines}\n${await publicLink("daily")}`, say("These lines give no card away.")),
      "primary",
    );
    const replay = () => {
      box.close();
      return again();
    };
    const box = dialog(
      say("Daily deal"),
      [
        verdict,
        h(
          "p",
          { class: "quiet" },
          isPractice
            ? say("Only your first try counts.")
            : say("Par is how far ahead the expert finished with your cards."),
        ),
        itemised(view, view.rounds[0]),
        button(say("Play it again, for practice"), replay, "plain"),
      ],
      {
        kind: "count",
        buttons: [!isPractice && sharing, button(say("Review"), analyse), link(say("Home"), "")],
      },
    );
    sharing.setAttribute("aria-disabled", "true");
    try {
      const par = await askPatiently("daily_par", { day }, left);
      if (!par || lead === null) return;
      const gap = lead - par.lead;
      const figures = say("You {lead}, par {par}", { lead: signed(lead, 0), par: signed(par.lead, 0) });
      const against = gap
        ? gap > 0
          ? sayCount("{n} point better than par", "{n} points better than par", gap)
          : sayCount("{n} point short of par", "{n} points short of par", -gap)
        : say("Level with par");
      const run = streak() > 1 && sayCount("{n} day in a row", "{n} days in a row", streak());
      lines = [
        say("Cassino daily deal, {day}", { day: dated(new Date(`${day}T12:00`), { dateStyle: "medium" }) }),
        figures,
        against,
        run,
      ]
        .filter(Boolean)
        .join("\n");
      fill(verdict, h("b", {}, against), figures);
      sharing.removeAttribute("aria-disabled");
      if (gap >= 0) confetti(box.element, { x: innerWidth / 2, y: innerHeight / 4 }, 260, 24);
    } catch (error) {
      fill(verdict, messageOf(error));
    }
  }

  const stage = new Stage(
    root,
    answer.view,
    {
      choices: (card, cards) => ask("daily_selection", { day, moves: answer.moves, card, cards }),
      play,
      settled(view) {
        if (view.turn !== null) return;
        const score = button(say("Score"), showResult, "capture");
        fill(stage.frame.extras, score);
        score.focus(); // where it returns when the dialog closes
        showResult();
      },
    },
    left,
  );
  setTitle(say("Daily deal"));
  stage.frame.title = say("Daily deal");
  const seen = answer.moves.length ? answer.view.ply : -1;
  stage.pass(answer.view.events.filter(({ ply }) => ply <= seen));
  await receive(answer, seen);
}
