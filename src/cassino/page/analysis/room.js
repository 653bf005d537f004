/** The analysis screen around its board: the controls, the panel, the menu and the address. */

import { ask, askPatiently } from "../backend/api.js";
import { fill, go, h, setTitle } from "../base/dom.js";
import { showRules } from "../board/rules.js";
import { recordButton } from "../game/fairness.js";
import { isPacked, pack, publicLink } from "../saved/link.js";
import { showSettings } from "../saved/preferences.js";
import { share } from "../ui/share.js";
import { button, choice, dialog, iconButton, link, messageOf } from "../ui/widgets.js";
import { say, sayAs } from "../words/say.js";
import { AdvicePanel } from "./advice.js";
import { StudyBoard, stepsFor } from "./board.js";
import { Chart } from "./chart.js";

/** @import { Marks } from "../backend/types.js" */
/** @import { Viewer } from "./board.js" */
/** @import { Place } from "./place.js" */

/**
 * @param {string} source A table's id, or a packed study.
 * @param {Place} place
 * @param {number} seat
 */
const pathOf = (source, { round, made, tried }, seat) =>
  ["analysis", source, round + 1, made + 1, seat, ...(tried.length ? [tried] : [])].join("/");

/**
 * @param {HTMLElement} root
 * @param {string} source
 * @param {Place} start
 * @param {Viewer & {mayGoOn?: boolean}} viewer `mayGoOn` if the round in play can be had too.
 * @param {AbortSignal} left
 */
export async function openRoom(root, source, start, viewer, left) {
  const steps = await stepsFor(start, viewer);
  if (left.aborted) return;
  const board = new StudyBoard(root, start, viewer, steps, left);
  const { study } = start;
  const { frame } = board.stage;
  const table = isPacked(source) ? "" : source;
  const [chart, advice] = [new Chart(board), new AdvicePanel(board)];
  /** @type {Marks[]} */
  const marks = [];
  const status = h("span", { class: "quiet" });
  const summary = link(say("Summary"), `review/${source}/0/${viewer.seat}`, "plain");
  const toGame = button(say("Back to the game"), () => board.visit(board.place.inGame()), "plain");
  const back = iconButton("back", say("Back one step"), () => void board.visit(board.place.back()));
  const forward = iconButton("next", say("Forward one step"), () => void board.visit(board.place.forward()));
  const watch = iconButton("play", say("Watch"), () => void board.run("all"));
  const pause = iconButton("pause", say("Pause"), () => void board.run(null));
  const playOn = button(say("Play on"), () => void board.run("others"), "trail");
  const scroller = h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": say("Coach") },
    advice.root,
  );
  const judging = h("progress", { max: study.rounds.length, value: 0, "aria-label": say("Rounds reviewed") });
  let address = 0;
  let shown = location.hash;

  board.onchange = () => {
    const { place, running, view } = board;
    const facts = { round: place.round + 1, number: place.moves.length + 1 };
    const name =
      view.turn === null ? say("Round {round}, the end", facts) : say("Round {round}, move {number}", facts);
    if (status.textContent !== name) scroller.scrollTop = 0;
    fill(status, name);
    chart.follow(name);
    frame.root.classList.toggle("running", running === "all");
    if (place.isLast) frame.root.classList.remove("unspoiled");
    toGame.hidden = !place.tried.length;
    summary.hidden = !toGame.hidden || Boolean(study.unplaced) || !marks[0]?.leads;
    const hadFocus = [watch, pause, playOn].some((each) => each === document.activeElement);
    watch.hidden = playOn.hidden = running !== null;
    pause.hidden = running === null;
    if (hadFocus) (running ? pause : watch).focus();
    for (const [control, isOff] of /** @type {const} */ ([
      [back, !place.step && !place.tried.length],
      [forward, place.isLast],
      [playOn, view.turn === null],
    ]))
      control.setAttribute("aria-disabled", String(isOff));
    advice.draw();
    // Safari allows only a few changes of address a second.
    clearTimeout(address);
    address = setTimeout(() => {
      if (left.aborted || location.hash !== shown) return; // the next screen may not have begun yet
      history.replaceState(null, "", `#/${pathOf(source, place, viewer.seat)}`);
      shown = location.hash;
    }, 250);
  };

  async function shareHere() {
    const path = pathOf(await pack(study), board.place, viewer.seat);
    share(
      await publicLink(path),
      say("Anyone with this link sees this step, with all the hands and the players' names."),
    );
  }

  async function showMenu() {
    const { view } = board;
    const seats = view.names.map((name, seat) => /** @type {[number, string]} */ ([seat, name]));
    dialog(say("Menu"), [
      !study.unplaced &&
        choice(say("Whose play"), seats, viewer.seat, (seat) => go(pathOf(source, board.place, seat), true)),
      h(
        "div",
        { class: "grid" },
        viewer.mayGoOn && link(say("The round in play"), `analysis/${table}/${study.rounds.length + 1}`),
        table ? link(say("Go to the table"), `table/${table}`) : null,
        table ? recordButton(await ask("view", { table_id: table })) : null,
        button(say("Rules"), () => showRules(view.rules, view.seats.length, view.rules_title)),
        button(say("Settings"), showSettings),
        link(say("Set up a position"), "editor"),
        link(say("Watch two bots"), "watch"),
      ),
      h("p", { class: "quiet keys" }, say("Page Up and Page Down step back and forward.")),
    ]);
  }

  async function judgeAll() {
    try {
      for (const { position, moves } of study.rounds.slice(marks.length)) {
        const found = await askPatiently("study_marks", { rules: study.rules, position, moves }, left);
        if (!found) return;
        judging.value = marks.push(found);
        chart.draw(marks);
      }
      judging.remove();
      board.onchange();
    } catch (error) {
      const again = () => {
        problem.remove();
        return judgeAll();
      };
      const problem = button([messageOf(error), " ", say("Try again")], again, "plain");
      scroller.prepend(problem);
    }
  }

  addEventListener(
    "keydown",
    (event) => {
      const control = { PageUp: back, PageDown: forward }[event.key];
      if (!control || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      control.click();
    },
    { signal: left },
  );
  chart.root.append(judging);
  fill(frame.extras, back, watch, pause, forward, playOn);
  fill(frame.aside, chart.root, h("div", { class: "row status" }, status, summary, toGame), scroller);
  frame.aside.setAttribute("aria-label", say("Analysis"));
  frame.tools.append(iconButton("share", sayAs("a button", "Share"), shareHere));
  frame.corner.append(iconButton("menu", say("Menu"), showMenu));
  setTitle(say("Analysis"));
  await board.visit(start);
  forward.focus();
  judgeAll();
  return board;
}
