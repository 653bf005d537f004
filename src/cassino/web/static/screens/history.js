/** Past games, results by opponent, and progress. */

import { plot } from "../art/plot.js";
import { ask, catalogue } from "../backend/api.js";
import { fill, go, h } from "../ui/dom.js";
import { button, figures, filePicker, link, page, panel } from "../ui/widgets.js";
import { standing } from "../words/names.js";
import { allOf, say, sayAs } from "../words/say.js";

/** @import { Catalogue, Summary } from "../backend/types.js" */

const WINDOW = 10; // games in the running share

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const known = await catalogue();
  const record = filePicker(say("Open a record"), say("Record file"), async (body) =>
    go(`replay/${(await ask("open_record", { body })).id}`),
  );
  const everything = () => import("../saved/everything.js");
  const restoring = filePicker(say("Restore"), say("File to restore"), async (file) => {
    await (await everything()).restore(file);
    games.length = 0;
    await more(null);
  });
  /** @type {Summary[]} */
  const games = [];
  /** @type {string[]} */
  const setAside = [];

  /** @param {number | null} before */
  async function more(before) {
    const { tables, next, damaged } = await ask("history", { ...(before && { before }), limit: 50 });
    games.push(...tables);
    setAside.push(...(damaged ?? []));
    const finished = games.filter(
      (game) => game.winner !== null && game.my_seats.length === 1 && !game.imported,
    );
    fill(
      root,
      page(
        say("History"),
        finished.length > 0 &&
          panel(
            next ? say("Results in the last {count} games", { count: games.length }) : say("Results"),
            results(finished, known),
            finished.length > 1 && progress(finished),
          ),
        panel(
          say("Games"),
          setAside.map((id) =>
            h(
              "p",
              {},
              say("The saved game {id} is damaged, and has been set aside. Other games are not affected.", {
                id,
              }),
            ),
          ),
          games.length
            ? h("ul", { class: "games" }, games.map(row))
            : h("p", {}, say("Your games will be here once you have played.")),
          h("div", { class: "row" }, next && button(say("Older games"), () => more(next)), record),
        ),
        panel(
          say("Take it with you"),
          h(
            "p",
            {},
            say("One file holds all your games, settings and progress. Restoring it adds to what is here."),
          ),
          h(
            "div",
            { class: "row" },
            button(say("Save everything"), async () => (await everything()).saveEverything()),
            restoring,
          ),
        ),
      ),
    );
  }

  await more(null);
}

/** @param {Summary} game */
const won = (game) => game.winner === game.sides[game.seat ?? 0];

/**
 * @param {Summary[]} finished
 * @param {Catalogue} known
 */
function results(finished, known) {
  /** @param {Summary} game */
  function opponent(game) {
    const rivals = game.seats.filter((_, seat) => game.sides[seat] !== game.sides[game.seat ?? 0]);
    return allOf([
      ...new Set(
        rivals.map(({ bot, name }) => known.levels.find((level) => level.bot === bot)?.title ?? name ?? ""),
      ),
    ]);
  }
  const rows = [...new Set(finished.map(opponent))].map((name) => {
    const games = finished.filter((game) => opponent(game) === name);
    const victories = games.filter(won);
    return [
      name,
      victories.length,
      games.length - victories.length,
      victories.filter((game) => !game.assisted).length,
    ];
  });
  return figures([say("Against"), sayAs("games", "Won"), sayAs("games", "Lost"), say("Won unaided")], rows);
}

/** @param {Summary[]} finished The newest first. */
function progress(finished) {
  const shares = finished.map((_, index) => {
    const recent = finished.slice(index, index + WINDOW);
    return recent.filter(won).length / recent.length;
  });
  return plot(
    shares.reverse(),
    say("Your share of wins, game by game, over the last {count}.", { count: WINDOW }),
  );
}

/** @param {Summary} game */
function resultOf(game) {
  if (game.winner === null) return sayAs("a game", "Unfinished");
  if (game.my_seats.length > 1) return sayAs("a game", "Finished");
  return won(game) ? sayAs("a game", "Won") : sayAs("a game", "Lost");
}

/** @param {Summary} game */
function row(game) {
  const date = new Date(1000 * game.created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [
    date,
    game.rules_title,
    game.imported ? say("from a record") : game.assisted && say("assisted"),
  ]
    .filter(Boolean)
    .join(" · ");
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h(
        "b",
        {},
        `${resultOf(game)}: ${game.for_children ? allOf(game.side_names) : standing(game, game.totals)}`,
      ),
      h("small", {}, notes),
    ),
    h(
      "div",
      { class: "row" },
      game.winner === null && link(say("Continue"), `table/${game.id}`),
      game.started && link(say("Step through"), `replay/${game.id}`),
      game.rounds_played > 0 && !game.for_children && link(say("Review"), `review/${game.id}`),
    ),
  );
}
