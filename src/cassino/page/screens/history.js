/** Past games, results by opponent, and progress. */

import { rivalOf } from "../art/faces.js";
import { plot } from "../art/plot.js";
import { ask, catalogue } from "../backend/api.js";
import { fill, go, h } from "../base/dom.js";
import { decided, wins } from "../home/wins.js";
import { dropTable } from "../saved/dropping.js";
import { unreadableText } from "../ui/unsaved.js";
import {
  agreed,
  button,
  dialog,
  field,
  figures,
  filePicker,
  iconButton,
  page,
  panel,
  things,
} from "../ui/widgets.js";
import { standing } from "../words/names.js";
import { allOf, dated, say, sayAs } from "../words/say.js";
import { gainText } from "../words/terms.js";

/** @import { Catalogue, Summary } from "../backend/types.js" */

const WINDOW = 10; // games in the running share

/** @type {import("../main.js").Screen} */
export async function show(root) {
  const known = await catalogue();
  const record = filePicker(say("Open a record"), say("Record file"), openRecord);
  const everything = () => import("../saved/everything.js");
  const restoring = filePicker(say("Restore"), say("File to restore"), async (file) => {
    await (await everything()).restore(file);
    games.length = setAside.length = 0;
    await more(null);
  });
  /** @type {Summary[]} */
  const games = [];
  /** @type {string[]} */
  const setAside = [];
  let isWhole = true;

  /** @param {number | null} before */
  async function more(before) {
    const { tables, next, damaged, incomplete } = await ask("history", {
      ...(before && { before }),
      limit: 50,
    });
    games.push(...tables);
    setAside.push(...(damaged ?? []));
    isWhole = !incomplete;
    draw(next);
  }

  /** @param {number | null} next */
  function draw(next) {
    const finished = decided(games);
    const drop = async (/** @type {Summary} */ game) => {
      if (!(await dropped(game))) return;
      games.splice(games.indexOf(game), 1);
      draw(next);
    };
    const discard = async (/** @type {string} */ id) => {
      if (!(await dropped({ id }))) return;
      setAside.splice(setAside.indexOf(id), 1);
      draw(next);
    };
    fill(
      root,
      page(
        say("History"),
        wins(games, !next),
        finished.length > 0 &&
          panel(say("Results"), results(finished, known), finished.length > 1 && progress(finished)),
        panel(
          say("Games"),
          !isWhole && h("p", { role: "alert" }, unreadableText()),
          setAside.map((id) => damagedRow(id, discard)),
          games.length
            ? things(games.map((game) => row(game, drop)))
            : isWhole && h("p", {}, say("Your games will be here once you have played.")),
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

/**
 * A file from the arena holds many games, so then the player is asked which.
 * @param {File} body
 */
async function openRecord(body) {
  const open = async (number = 1) => go(`analysis/${(await ask("open_record", { body, number })).id}`);
  const count = (await body.slice(0, 2 ** 21).text()).match(/^\W*cassino record \d/gim)?.length ?? 0;
  if (count < 2) return open();
  const which = h("input", { type: "number", min: 1, max: count, value: 1 });
  const buttons = [
    button(say("Open"), () => which.reportValidity() && open(which.valueAsNumber || 1), "primary"),
  ];
  dialog(say("Open a record"), [field(say("Which game?"), which, say("The file has {count}.", { count }))], {
    buttons,
  });
}

/**
 * @param {string} id
 * @param {(id: string) => unknown} discard
 */
function damagedRow(id, discard) {
  const text = say("The saved game {id} is damaged, and has been set aside. Other games are not affected.", {
    id,
  });
  return h(
    "div",
    { class: "row tight" },
    h("p", {}, text, ` ${say("Restoring a file that has it puts it right.")}`),
    iconButton("bin", say("Remove"), () => discard(id)),
  );
}

/** @param {{id: string, version?: number, with_others?: boolean}} game */
async function dropped(game) {
  const detail = game.with_others
    ? say("The others at the table keep it.")
    : say("It cannot be brought back.");
  if (!(await agreed(say("Remove this game from your history?"), detail, say("Remove")))) return false;
  await dropTable(game);
  return true;
}

/** @param {Summary} game */
const won = (game) => game.result === "won";

/**
 * @param {Summary[]} finished
 * @param {Catalogue} known
 */
function results(finished, { levels, playmate, peers }) {
  const levelOf = (/** @type {string | null} */ bot) =>
    [playmate, ...levels].find((level) => level.bot === (peers[bot ?? ""] ?? bot));
  /** @param {Summary} game */
  function opponent(game) {
    const rivals = game.seats.filter((_, seat) => game.sides[seat] !== game.sides[game.seat ?? 0]);
    return allOf([...new Set(rivals.map(({ bot, name }) => levelOf(bot)?.name ?? name ?? ""))]);
  }
  const rows = [...new Set(finished.map(opponent))].map((name) => {
    const games = finished.filter((game) => opponent(game) === name);
    const victories = games.filter(won);
    return [
      h("span", { class: "rival" }, rivalOf(games[0]), name),
      victories.length,
      games.length - victories.length,
      victories.filter((game) => game.unaided).length,
    ];
  });
  return figures(
    [say("Against"), sayAs("games", "Won"), sayAs("games", "Lost"), say("Won with no help")],
    rows,
  );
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
  if (!game.started) return say("Waiting for players");
  if (!game.result) return game.ended ? sayAs("a game", "Abandoned") : sayAs("a game", "Unfinished");
  if (game.outcome && (game.my_seats.length > 1 || game.for_children)) return game.outcome;
  return won(game) ? sayAs("a game", "Won") : sayAs("a game", "Lost");
}

/**
 * @param {Summary} game
 * @param {(game: Summary) => unknown} drop
 */
function row(game, drop) {
  const isOver = Boolean(game.result || game.ended);
  const notes = [
    dated(new Date(1000 * game.created)),
    game.rules_title,
    game.imported && say("from a record"),
    won(game) && game.unaided && `★ ${say("with no help")}`,
    game.ended === "resigned" && say("by resignation"),
    game.ended === "timeout" && say("on time"),
    game.rated && (game.gain === null ? say("Rated") : `${say("Rated")} ${gainText(game.gain)}`),
  ]
    .filter(Boolean)
    .join(" · ");
  const score = game.for_children || !game.started ? allOf(game.side_names) : standing(game, game.totals);
  return {
    sign: rivalOf(game),
    title: resultOf(game),
    note: [h("span", { class: won(game) ? "yours" : "" }, score), h("br"), notes],
    to: `${isOver && game.ply > 0 ? (game.for_children ? "analysis" : "review") : "table"}/${game.id}`,
    beside: (isOver || !game.with_others) && iconButton("bin", say("Remove"), () => drop(game)),
  };
}
