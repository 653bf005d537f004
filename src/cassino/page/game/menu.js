/** A game's menu: what there is to look up, the ways out, and what can be done about the others at it. */

import { ask } from "../backend/api.js";
import { hasServer } from "../base/browser.js";
import { h } from "../base/dom.js";
import { keysHelp } from "../board/keys.js";
import { showRules } from "../board/rules.js";
import { showSettings } from "../saved/preferences.js";
import { agreed, dialog, listDialog } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { downloadRecord, fairness } from "./fairness.js";

/** @import { TableView } from "../backend/types.js" */
/** @import { LiveGame } from "./live.js" */

/** @param {LiveGame} game */
export function showMenu(game) {
  const { view, stage, tools } = game;
  const showMoves = () => {
    const lines = [...stage.frame.log.children].reverse().map((line) => line.cloneNode(true));
    dialog(say("Moves, the latest first"), [h("ol", { class: "log" }, lines)]);
  };
  listDialog(say("Menu"), [
    {
      sign: "rules",
      title: say("Rules"),
      to: () => showRules(view.rules, view.seats.length, view.rules_title),
    },
    { sign: "clock", title: say("Moves so far"), to: showMoves },
    view.seat !== null &&
      view.helps && {
        sign: "search",
        title: tools.isTracking ? say("Hide the tracker") : say("Show the tracker"),
        note: say("Which cards have gone"),
        to: () => tools.toggleTracker(),
      },
    { sign: "settings", title: say("Settings"), to: showSettings },
    { sign: "more", title: say("More…"), to: () => showMore(game) },
    { sign: "leave", title: say("Leave…"), to: () => showWaysOut(game) },
  ]);
}

/** The seats of this device that are still in the game. @param {TableView} view */
const playing = ({ ended, my_seats: mine, seats }) => (ended ? [] : mine.filter((each) => !seats[each].left));

/** @param {LiveGame} game */
function showWaysOut(game) {
  const { view } = game;
  const { seats, names, with_others: withOthers } = view;
  const [seat, isShared, isPlaying] = [view.seat ?? -1, view.my_seats.length > 1, playing(view).length > 0];

  const resign = async () => {
    const question = isShared ? say("{name} gives up", { name: names[seat] }) : say("Resign this game?");
    const detail =
      (withOthers || isShared) && seats.length > 2
        ? say("You lose it, and a bot takes your seat.")
        : say("It counts as a loss.");
    if (await agreed(question, detail, say("Resign"))) await game.resign();
  };

  async function abandon() {
    const detail = withOthers
      ? view.rated
        ? say("If the others agree, it ends with no winner.")
        : say("If the others agree, or are away, it ends with no winner.")
      : say("It ends with no winner.");
    if (await agreed(say("Abandon this game?"), detail, say("Abandon"))) await game.propose("abandon");
  }

  const waits = view.clock ? say("The clock keeps running.") : say("The game waits for you.");
  listDialog(say("Leave the table"), [
    { sign: "home", title: say("Home"), note: isPlaying ? waits : "", to: "" },
    { sign: "play", title: say("New game"), to: "new" },
    isPlaying && (withOthers || isShared) && { sign: "close", title: say("Abandon"), to: abandon },
    playing(view).includes(seat) && { sign: "leave", title: say("Resign"), to: resign },
  ]);
}

/** @param {LiveGame} game */
function showMore(game) {
  const { view } = game;
  const { seats, names, id } = view;
  const isPlaying = playing(view).length > 0;
  const others = [...seats.keys()].filter(
    (each) => view.seat !== null && seats[each].kind === "person" && !view.my_seats.includes(each),
  );
  const canHandBack = isPlaying && !view.listed && !view.rated && others.length > 0;
  const handing = () => import("./handing.js");
  const showKeys = () =>
    dialog(
      say("Keys"),
      keysHelp().map((text) => h("p", {}, text)),
    );
  /** @type {(title: string, to: () => unknown) => import("../ui/widgets.js").Thing} */
  const about = (title, to) => ({ sign: "people", title, to });

  listDialog(say("This game"), [
    { sign: "chart", title: say("Review"), to: `review/${id}` },
    { sign: "share", title: say("Download the record"), to: () => downloadRecord(view) },
    hasServer && {
      sign: "deal",
      title: say("Fair deal"),
      to: () => dialog(say("Fair deal"), fairness(view)),
    },
    isPlaying &&
      hasServer &&
      !view.rated && {
        sign: "phone",
        title: say("Move to another device"),
        to: async () => (await handing()).moveSeat(game.place),
      },
    canHandBack && about(say("Seat links"), async () => (await handing()).showSeatLinks(view)),
    ...others.map((each) => about(say("Block {name}", { name: names[each] }), () => blockSeat(view, each))),
    { sign: "pencil", title: say("Keys"), to: showKeys },
  ]);
}

/**
 * @param {Pick<TableView, "id" | "names">} table
 * @param {number} seat
 */
export async function blockSeat({ id, names }, seat) {
  const detail = say(
    "Neither of you will see the other's tables, or sit down at them. They are not told. You can undo this on your page.",
  );
  const isAgreed = await agreed(
    say("Block this player: {name}?", { name: names[seat] }),
    detail,
    say("Block"),
  );
  if (isAgreed) await ask("block", { table_id: id, seat });
  return isAgreed;
}
