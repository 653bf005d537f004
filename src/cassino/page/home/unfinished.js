/** The games that are waiting, each with whose turn it is and a way to be rid of it. */

import { rivalOf } from "../art/faces.js";
import { ask } from "../backend/api.js";
import { h } from "../base/dom.js";
import { dropTable } from "../saved/dropping.js";
import { button, dialog, iconButton, link, panel, pastDoubleTap, things } from "../ui/widgets.js";
import { standing } from "../words/names.js";
import { say } from "../words/say.js";

/** @import { Summary } from "../backend/types.js" */

/** @param {Summary} game */
function whoseTurn({ started, turn, names, my_seats: mine, result }) {
  if (!started) return say("Waiting for players");
  if (result || turn === null) return say("You have left this game");
  return mine.length === 1 && turn === mine[0]
    ? say("Your turn")
    : say("To move: {name}", { name: names[turn] });
}

/** @param {Summary} game */
export function continueLink(game) {
  const state = game.started ? standing(game, game.totals) : whoseTurn(game);
  return link([h("b", {}, say("Continue")), h("small", {}, state)], `table/${game.id}`, "big primary");
}

/**
 * @param {Summary[]} games
 * @param {() => Promise<void>} changed
 */
export function gamesInPlay(games, changed) {
  const rows = games.map((game) => {
    const isMine =
      game.started &&
      game.turn !== null &&
      game.my_seats.includes(game.turn) &&
      !game.left.includes(game.turn);
    return {
      sign: rivalOf(game),
      title: standing(game, game.totals),
      note: [h("span", { class: isMine ? "yours" : "" }, whoseTurn(game)), ` · ${game.rules_title}`],
      to: `table/${game.id}`,
      beside: iconButton("bin", say("Give up or delete"), () => endGame(game, changed)),
    };
  });
  return rows.length > 0 && panel(say("Your games"), things(rows));
}

/**
 * @param {Summary} game
 * @param {() => Promise<void>} changed
 */
function endGame(game, changed) {
  const { id, started, names, ply } = game;
  const playing = game.my_seats.filter((seat) => !game.left.includes(seat));
  const isShared = game.my_seats.length > 1;
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} work
   */
  const way = (label, work) =>
    button(label, async () => {
      await work().finally(changed);
      box.close();
    });
  const canDelete = started && !game.with_others;
  const ways = [
    ...(started ? playing : []).map((seat) =>
      way(isShared ? say("{name} gives up", { name: names[seat] }) : say("Give up"), () =>
        ask("resign", { table_id: id, seat }),
      ),
    ),
    canDelete &&
      isShared &&
      way(say("End with no winner"), () => ask("propose", { table_id: id, kind: "abandon", ply })),
    canDelete && way(say("Delete"), () => dropTable(game)),
  ].filter((each) => each !== false);
  pastDoubleTap(ways);
  const box = dialog(
    say("End this game?"),
    [
      h("p", {}, h("b", {}, standing(game, game.totals))),
      started && h("p", {}, say("A game that you give up stays in History, as lost.")),
      isShared && game.seats.length > 2 && h("p", {}, say("If others play on, a bot takes that seat.")),
      canDelete && h("p", {}, say("A game that you delete is gone for good.")),
      !started && [
        h("p", {}, say("It has not started. You can leave it, or cancel it, at its table.")),
        link(say("Go to the table"), `table/${id}`),
      ],
      isShared && h("div", { class: "grid" }, ways),
    ],
    { buttons: [button(say("Cancel"), () => box.close()), ...(isShared ? [] : ways)] },
  );
}
