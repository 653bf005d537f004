/** The ways out of a game, and what can be done about the others at it. */

import { ask } from "../backend/api.js";
import { hasServer } from "../base/browser.js";
import { h } from "../base/dom.js";
import { agreed, dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { TableView } from "../backend/types.js" */
/** @typedef {[string, () => unknown]} Item */

/**
 * @param {import("./live.js").LiveGame} game
 * @returns {Item[]}
 */
export function menuItems(game) {
  const { view } = game;
  const { seats, names, seat, id, with_others: withOthers } = view;
  if (seat === null) return [];
  const playing = view.ended ? [] : view.my_seats.filter((each) => !seats[each].left);
  const isPlaying = playing.length > 0;
  const isShared = view.my_seats.length > 1;
  const others = [...seats.keys()].filter(
    (each) => seats[each].kind === "person" && !view.my_seats.includes(each),
  );
  const lost = others.filter(
    (each) => isPlaying && !view.listed && !view.rated && seats[each].away && !seats[each].left,
  );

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

  const move = () =>
    showCode(
      say("Move your seat"),
      say("This moves one seat. To have all your games on both devices, link them from your page."),
      () => ask("new_code", { ...game.place, purpose: "device" }),
    );

  const handBack = (/** @type {number} */ absent) =>
    showCode(
      say("Hand a seat back"),
      say(
        "Send this only to its player: whoever opens it gets the seat. A bot first plays the cards that it holds now, and the game counts in no head-to-head.",
      ),
      () => ask("hand_back", { table_id: id, absent }),
      (now) => now.version > view.version && !now.seats[absent].on_offer,
    );

  /** @type {(Item | false)[]} */
  const items = [
    playing.includes(seat) && [say("Resign"), resign],
    isPlaying && (withOthers || isShared) && [say("Abandon"), abandon],
    isPlaying && hasServer && !view.rated && [say("Move to another device"), move],
    ...lost.map(
      (each) =>
        /** @type {Item} */ ([say("Hand a seat back: {name}", { name: names[each] }), () => handBack(each)]),
    ),
    ...others.map(
      (each) =>
        /** @type {Item} */ ([say("Block {name}", { name: names[each] }), () => blockSeat(view, each)]),
    ),
  ];
  return items.filter((item) => item !== false);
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

/**
 * @param {string} title
 * @param {string} about
 * @param {() => Promise<import("./invitation.js").Way>} make
 * @param {(view: TableView) => boolean} isSpent
 */
async function showCode(title, about, make, isSpent = () => false) {
  const { invitation } = await import("./invitation.js");
  const box = dialog(title, [h("p", {}, about), await invitation(make, say("It works once."))]);
  const check = (/** @type {Event} */ event) =>
    isSpent(/** @type {CustomEvent<TableView>} */ (event).detail) && box.close();
  addEventListener("view", check);
  box.closed.then(() => removeEventListener("view", check));
}
