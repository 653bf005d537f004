/** Asking for a rematch, and what the others have said to that. */

import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { fill, following, go, h, useStyle } from "../base/dom.js";
import { button } from "../ui/widgets.js";
import { allOf, say, sayCount } from "../words/say.js";
import { gainText, isLong, ratingText } from "../words/terms.js";

/** @import { TableView } from "../backend/types.js" */

useStyle("club");

/** @type {TableView | undefined} */
let latest;
addEventListener("view", (event) => (latest = /** @type {CustomEvent<TableView>} */ (event).detail));

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {TableView} view
 * @param {(view: TableView) => void} draw For each view of the table.
 */
export const follow = (element, view, draw) =>
  following("view", element, () => draw(latest?.id === view.id ? latest : view));

/** @param {TableView} view */
function wishes({ seats, my_seats: mine, rematch }) {
  const asking = rematch ? [] : [...seats.keys()].filter((seat) => seats[seat].wants_rematch);
  return {
    isAsking: asking.some((seat) => mine.includes(seat)),
    others: asking.filter((seat) => !mine.includes(seat)),
  };
}

/** @param {TableView} view */
export function rematchText(view) {
  const { seats, names, declined, my_seats: mine } = view;
  const { isAsking, others } = wishes(view);
  const called = (/** @type {number[]} */ some) => ({ names: allOf(some.map((seat) => names[seat])) });
  if (declined !== null && !mine.includes(declined))
    return say("{name} said no to a rematch.", { name: names[declined] });
  if (!isAsking && !others.length) return "";
  if (!isAsking)
    return sayCount("{names} wants a rematch.", "{names} want a rematch.", others.length, called(others));
  const awaited = [...seats.keys()].filter(
    (seat) => seats[seat].kind === "person" && !seats[seat].wants_rematch,
  );
  const gone = awaited.filter((seat) => !seats[seat].connected);
  return gone.length
    ? sayCount(
        "{names} has left the table, and may not answer.",
        "{names} have left the table, and may not answer.",
        gone.length,
        called(gone),
      )
    : sayCount(
        "{names} has not answered yet.",
        "{names} have not answered yet.",
        awaited.length,
        called(awaited),
      );
}

/**
 * It asks, or accepts, or withdraws the request.
 * @param {TableView} view
 * @param {string} kind
 */
export function rematchButton(view, kind) {
  const place = { table_id: view.id };
  let [isAsking, changed] = [false, 0];
  const made = button(
    "",
    async () => {
      if (isAsking && Date.now() - changed < 600) return; // the second of a double tap
      changed = Date.now();
      if (isAsking) return ask("refuse_rematch", place);
      const { id } = await ask("rematch", place);
      if (id) go(`table/${id}`);
    },
    kind,
  );
  if (!view.can_rematch) return null;
  return follow(made, view, (now) => {
    ({ isAsking } = wishes(now));
    made.hidden = !now.can_rematch;
    fill(made, isAsking ? say("Withdraw") : [icon("again"), say("Rematch")]);
  });
}

/**
 * Who left, what the game did to the ratings, and who wants another.
 * @param {TableView} view
 */
export function rematchNews(view) {
  const box = h("div", { class: "stack", role: "status" });
  let drawn = "";
  return follow(box, view, (now) => {
    const text = rematchText(now);
    const { isAsking, others } = wishes(now);
    if (drawn === `${now.version} ${text}`) return;
    drawn = `${now.version} ${text}`;
    const decline = () => ask("refuse_rematch", { table_id: now.id });
    const ratings = now.seats.flatMap(({ rating, gain, provisional }, seat) =>
      rating === null || gain === null
        ? []
        : `${now.names[seat]}: ${ratingText({ rating: rating + gain, provisional })} (${gainText(gain)})`,
    );
    fill(
      box,
      now.why_ended ? h("p", {}, now.why_ended) : null,
      ratings.length > 0 &&
        h(
          "div",
          {},
          h("b", {}, say("Ratings")),
          ratings.map((line) => h("p", {}, line)),
        ),
      text
        ? h(
            "div",
            { class: "request" },
            h("p", {}, text),
            now.seat !== null && !isAsking && others.length > 0 && button(say("Decline"), decline),
          )
        : null,
    );
  });
}

/**
 * Whoever leaves the table is entered in no game, and keeps nobody waiting. One who has only gone to
 * look through this game may yet say yes, and in a slow game nobody stays.
 * @param {TableView} view
 */
export function leaveRematch(view) {
  const { isAsking, others } = wishes(view);
  const isNearby = location.hash.includes(view.id);
  if (view.seat !== null && !isLong(view.clock) && (isAsking || (others.length > 0 && !isNearby)))
    ask("refuse_rematch", { table_id: view.id }).catch(() => {}); // it lapses by itself
}
