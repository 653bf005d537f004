/** `#/ladder`: the ten opponents, one's record against each, and one's feats. Nothing is locked. */

import { portrait } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { ask, catalogue } from "../backend/api.js";
import { fill, h, upTo, useStyle } from "../base/dom.js";
import { Setup } from "../game/setup.js";
import { glance } from "../home/wins.js";
import { hasFeat, lookThrough } from "../saved/feats.js";
import { ownRules } from "../saved/rules.js";
import { messageOf, page, panel, things } from "../ui/widgets.js";
import { say, sayCount } from "../words/say.js";

/** @import { Ladder, Rung } from "../backend/types.js" */

/** @type {import("../main.js").Screen} */
export async function show(root, _, left) {
  const [choices, ladder] = await Promise.all([
    catalogue(),
    ask("ladder", { rules: ownRules() }),
    useStyle("learn"),
  ]);
  const setup = new Setup(choices, "setup");
  const rungs = ladder.rungs.map((rung, nth) => {
    const { bot, name, title, style } = choices.levels[nth];
    return {
      sign: portrait({ bot }),
      title: `${name} · ${title}`,
      note: style,
      to: () => setup.beginAgainst(bot),
      beside: record(rung),
    };
  });
  const [tiles, feats] = [h("div"), h("ul", { class: "feats" })];
  const draw = () => {
    const open = ladder.feats.filter(({ name }) => hasFeat(name) || !ladder.closed.includes(name));
    fill(tiles, standing({ ...ladder, feats: open }));
    fill(feats, open.map(feat));
  };
  const how = say(
    "Choose anyone to play. A win with no hint or undo earns a star, and counts for your rating.",
  );
  const deeds = panel(say("Feats"), feats);
  draw();
  fill(
    root,
    page(say("The ladder"), tiles, panel("", h("p", { class: "quiet" }, how), things(rungs)), deeds),
  );
  lookThrough(ladder.games, draw, left).catch((error) =>
    deeds.append(h("p", { class: "problem" }, messageOf(error))),
  );
}

/** @param {Ladder} ladder */
function standing({ rating, rungs, feats }) {
  const stars = rungs.reduce((sum, rung) => sum + rung.stars, 0);
  const done = feats.filter(({ name }) => hasFeat(name)).length;
  return glance([
    [rating ?? "–", say("Solo rating")],
    [stars, sayCount("Star", "Stars", stars)],
    [`${done}/${feats.length}`, say("Feats")],
  ]);
}

/** @param {Rung} rung */
function record({ stars, won, lost, rating }) {
  const label = say("Stars: {stars}. Won: {won}. Lost: {lost}. Rated {rating}.", {
    stars,
    won,
    lost,
    rating,
  });
  return h(
    "span",
    { class: "record", role: "img", "aria-label": label, title: label },
    h(
      "span",
      {},
      upTo(3).map((nth) => h("span", { class: nth < stars && "earned" }, icon("star"))),
    ),
    won + lost > 0 && h("b", {}, `${won}–${lost}`),
    h("small", {}, rating),
  );
}

/** @param {Ladder["feats"][number]} feat */
const feat = ({ name, title }) =>
  h(
    "li",
    { class: hasFeat(name) && "earned" },
    hasFeat(name) ? h("span", { role: "img", "aria-label": say("done") }, icon("star")) : icon("star"),
    title,
  );
