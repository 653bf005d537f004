/** Past games, results by opponent, and progress. */

import { ask, catalogue, get, token } from "../api.js";
import { plot } from "../art/plot.js";
import { fill, go, h } from "../dom.js";
import { button, figures, guarded, link, page, panel } from "../widgets.js";
import { listing, sideNames, standing } from "../words.js";

/** @import { Catalogue, Summary } from "../types.js" */

const WINDOW = 10; // games in the running share

/** @type {import("../types.js").Screen} */
export async function show(root) {
  const known = await catalogue();
  const file = h("input", { type: "file", class: "unseen", tabindex: -1, "aria-label": "Record file" });
  file.addEventListener(
    "change",
    guarded(async () => {
      const [chosen] = file.files ?? [];
      const loading = chosen && ask("POST", "records", chosen).finally(() => (file.value = ""));
      if (loading) go(`replay/${(await loading).id}`);
    }),
  );
  /** @type {Summary[]} */
  const games = [];

  /** @param {number | null} before */
  async function more(before) {
    const { tables, next } = token()
      ? await get("tables", { before, limit: 50 })
      : { tables: [], next: null };
    games.push(...tables);
    const finished = games.filter(
      (game) => game.winner !== null && game.my_seats.length === 1 && !game.imported,
    );
    fill(
      root,
      page(
        "History",
        finished.length > 0 &&
          panel(
            next ? `Results in the last ${games.length} games` : "Results",
            results(finished, known),
            finished.length > 1 && progress(finished),
          ),
        panel(
          "Games",
          games.length
            ? h(
                "ul",
                { class: "games" },
                games.map((game) => row(game, known)),
              )
            : h("p", {}, "Your games will be here once you have played."),
          h(
            "div",
            { class: "row" },
            next && button("Older games", () => more(next)),
            button("Open a record", () => file.click()),
            file,
          ),
        ),
      ),
    );
  }

  await more(null);
}

/** @param {Summary} game */
const won = (game) => game.winner === game.sides[game.seat];

/**
 * @param {Summary[]} finished
 * @param {Catalogue} known
 */
function results(finished, known) {
  /** @param {Summary} game */
  function opponent(game) {
    const rivals = game.seats.filter((_, seat) => game.sides[seat] !== game.sides[game.seat]);
    return listing([
      ...new Set(
        rivals.map(({ bot, name }) => known.levels.find((level) => level.bot === bot)?.title ?? name),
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
  return figures(["Against", "Won", "Lost", "Won unaided"], rows);
}

/** @param {Summary[]} finished The newest first. */
function progress(finished) {
  const shares = finished.map((_, index) => {
    const recent = finished.slice(index, index + WINDOW);
    return recent.filter(won).length / recent.length;
  });
  return plot(shares.reverse(), `Your share of wins, game by game, over the last ${WINDOW}.`);
}

/**
 * @param {Summary} game
 * @param {Catalogue} known
 */
function row(game, known) {
  const result =
    game.winner === null ? "Unfinished" : game.my_seats.length > 1 ? "Finished" : won(game) ? "Won" : "Lost";
  const rules = known.rule_sets.find(({ name }) => name === game.rules.split(",")[0])?.title;
  const date = new Date(1000 * game.created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [date, rules, game.imported ? "from a record" : game.assisted && "assisted"]
    .filter(Boolean)
    .join(" · ");
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("b", {}, `${result}: ${game.for_children ? listing(sideNames(game)) : standing(game, game.totals)}`),
      h("small", {}, notes),
    ),
    h(
      "div",
      { class: "row" },
      game.winner === null && link("Continue", `table/${game.id}`),
      game.started && link("Step through", `replay/${game.id}`),
      game.rounds_played > 0 && !game.for_children && link("Review", `review/${game.id}`),
    ),
  );
}
