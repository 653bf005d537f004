/** The choices for a new game: remembering them, offering them, and making the table. */

import { portrait } from "../art/faces.js";
import { ask } from "../backend/api.js";
import { hasServer, recall, remember } from "../base/browser.js";
import { fill, go, h, upTo } from "../base/dom.js";
import { allRules, rulesMenu, seatings } from "../board/rules.js";
import { activity } from "../saved/activity.js";
import { ownName, ownNameInput } from "../saved/profile.js";
import { localRules, rulesText } from "../saved/rules.js";
import { choice, field, link, menu, nameInput, toggle } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { Catalogue, Level } from "../backend/types.js" */

const USUAL = {
  level: "",
  players: 2,
  others: ["bot", "bot", "bot", "bot", "bot"],
  names: ["", "", "", "", ""],
  partners: true,
  dealer: /** @type {number | null} */ (null),
  target: /** @type {number | null} */ (null),
  rules: "standard",
  helps: false,
  hasPlayed: false,
};

/** @returns {[string, string][]} */
const sitters = () =>
  /** @type {[string, string][]} */ ([
    ["bot", say("The computer")],
    ["open", say("A friend, by link")],
    ["me", say("Someone on this device")],
  ]).filter(([kind]) => hasServer || kind !== "open");

/** The other seats, clockwise. @param {number} players */
function placesRound(players) {
  const aside = Math.floor((players - 1) / 2);
  return [
    ...[say("On your left"), say("Second on your left")].slice(0, aside),
    ...(players % 2 ? [] : [say("Opposite you")]),
    ...[say("Second on your right"), say("On your right")].slice(2 - aside),
  ];
}

/** @param {import("../backend/types.js").RuleSet} set */
export const tile = ({ title, local, summary }) => [
  h("b", {}, local ? `${local} · ${title}` : title),
  h("small", {}, summary),
];

/**
 * @param {string} legend
 * @param {Level[]} levels
 * @param {string} chosen
 * @param {(level: string) => void} changed
 */
export function levelChoice(legend, levels, chosen, changed) {
  const about = h("p", { class: "quiet style" });
  const describe = (/** @type {string} */ bot) => {
    const { title = "", style } = levels.find((level) => level.bot === bot) ?? {};
    fill(about, h("b", {}, title), style && ` · ${style}`);
  };
  const pick = (/** @type {string} */ bot) => {
    describe(bot);
    changed(bot);
  };
  const faces = choice(
    legend,
    levels.map(({ bot, name, title }) => [
      bot,
      [portrait({ bot }), name, title !== name && h("i", { class: "unseen" }, `, ${title}`)],
    ]),
    chosen,
    pick,
    "segments levels",
  );
  describe(chosen);
  faces.append(about);
  return faces;
}

export class Setup {
  /**
   * @param {Catalogue} catalogue
   * @param {string} key What the choices are remembered under.
   */
  constructor(catalogue, key) {
    this.catalogue = catalogue;
    this.key = key;
    this.chosen = {
      ...USUAL,
      level: catalogue.usual_opponent,
      rules: localRules(),
      ...(key === "friends" && { others: USUAL.others.map(() => "open") }),
      ...recall(key, {}),
    };
    const { others, names } = this.chosen; // they may have been stored for four seats
    this.chosen.others = USUAL.others.map((_, nth) => others[nth] ?? others[others.length - 1]);
    this.chosen.names = USUAL.names.map((_, nth) => names[nth] ?? "");
    this.onchange = () => {};
  }

  get #rules() {
    const all = allRules(this.catalogue);
    return all.find(({ key }) => key === this.chosen.rules) ?? all[0];
  }

  get #isForChildren() {
    const { values } = this.#rules;
    return Object.entries(this.catalogue.for_children).every(([name, value]) => values[name] === value);
  }

  get #levels() {
    const { levels, playmate } = this.catalogue;
    return this.#isForChildren ? [playmate, ...levels] : levels;
  }

  /** An earlier release may have stored a baseline. */
  get level() {
    const wanted = this.catalogue.peers[this.chosen.level] ?? this.chosen.level;
    return this.#levels.find(({ bot }) => bot === wanted) ?? this.#levels[0];
  }

  /** As many as were chosen, if the rules have room for them. */
  get #players() {
    return Math.min(this.chosen.players, seatings(this.catalogue, this.#rules).length + 1);
  }

  get #canPair() {
    return this.catalogue.pairable.includes(this.#players);
  }

  get #others() {
    return this.chosen.others
      .slice(0, this.#players - 1)
      .map((kind) => (sitters().some(([each]) => each === kind) ? kind : "bot"));
  }

  async #names() {
    return [await ownName(), ...this.chosen.names.filter((_, index) => this.#others[index] === "me")];
  }

  get #target() {
    const own = Number(this.#rules.values.target);
    return own > 1 ? (this.chosen.target ?? own) : own;
  }

  /** Whether one round is to decide a game that would take several. */
  get #isCutShort() {
    return this.#target === 1 && this.#rules.values.target !== 1;
  }

  /** @param {"open" | "me"} kind Of the other seats, unless some are like that already. */
  fillWith(kind) {
    const isSo = this.#others.includes(kind) && (kind === "open" || !this.invites);
    if (!isSo) this.change({ others: this.chosen.others.map(() => kind) });
    return this;
  }

  /** Whether a seat is left for someone on another device. */
  get invites() {
    return this.#others.includes("open");
  }

  get summary() {
    const players = this.#players;
    const alone = players === 2 && this.#others[0] === "bot";
    const who = alone
      ? say("Against {name}", { name: this.level.name })
      : say("{players} players", { players });
    const target =
      this.#target > 1 ? say("to {target}", { target: this.#target }) : this.#isCutShort && say("one round");
    return [who, this.#rules.title, target].filter(Boolean).join(" · ");
  }

  /** @param {{listed?: boolean, rated?: boolean, clock?: number | null}} more */
  async begin(more = {}) {
    const { partners, dealer, helps } = this.chosen;
    const level = this.level.bot;
    const { base, changes, isOwn, title } = this.#rules;
    const { id } = await ask("create_table", {
      rules: rulesText(base, {
        ...changes,
        target: this.#target,
        ...(this.#isCutShort && { finish: "higher" }),
        ...(this.#canPair && { partners }),
      }),
      title: isOwn ? title : null,
      seats: ["me", ...this.#others.map((kind) => (kind === "bot" ? level : kind))],
      names: await this.#names(),
      dealer: dealer !== null && dealer < this.#players ? dealer : null,
      helps: helps || null, // unless it is asked for, the service decides
      ...more,
    });
    remember(this.key, { ...recall(this.key, {}), hasPlayed: true });
    go(`table/${id}`);
  }

  /**
   * Alone against this level, which Play then keeps to. The children's game is no part of the climb.
   * @param {string} level
   */
  beginAgainst(level, players = 2) {
    this.change({ level });
    return this.#beginOnce({ players, ...(this.#isForChildren && { rules: localRules(), target: null }) });
  }

  /** A newcomer's first real game: the gentlest opponent, and half the target. */
  beginGently() {
    const [{ bot: level }] = this.#levels;
    if (!activity("played").length) this.change({ level });
    const target = Math.ceil(Number(this.#rules.values.target) / 2);
    return this.#beginOnce({ level, players: 2, target, dealer: 1 });
  }

  beginOneRound() {
    return this.#beginOnce({ players: 2, target: 1 });
  }

  /** @param {Partial<typeof USUAL>} choices For one game against the computer. */
  #beginOnce(choices) {
    const game = new Setup(this.catalogue, this.key);
    Object.assign(game.chosen, this.chosen, { others: USUAL.others }, choices);
    return game.begin();
  }

  /** The rules in one short field. */
  rulesField() {
    return rulesMenu(this.catalogue, this.#rules.key, (key) => this.choose(key)).field;
  }

  /** The children's game, with these seats, and the gentlest bot in any of the computer's. */
  async beginBundles() {
    const seats = ["me", ...this.#others.map((kind) => (kind === "me" ? kind : this.catalogue.playmate.bot))];
    const { id } = await ask("create_table", {
      rules: "bundles",
      seats,
      names: await this.#names(),
      dealer: seats.length - 1,
    });
    go(`table/${id}`);
  }

  /**
   * @param {Partial<typeof USUAL>} changes
   */
  change(changes) {
    remember(this.key, Object.assign(this.chosen, changes));
    this.onchange();
  }

  /** The fields, in two parts: who plays, and by what rules. */
  fields() {
    const { chosen } = this;
    const seats = h("div", { class: "stack" });
    const target = h("div", { class: "stack" });
    const [level, count] = [h("div"), h("div")];
    const drawLevels = () =>
      fill(
        level,
        levelChoice(say("The computer's level"), this.#levels, this.level.bot, (bot) =>
          this.change({ level: bot }),
        ),
      );
    drawLevels();
    const redraw = (/** @type {Partial<typeof USUAL>} */ changes) => {
      this.change(changes);
      const focused = [...seats.querySelectorAll("select")].findIndex((each) => each.matches(":focus"));
      fill(seats, this.#seatFields(redraw));
      level.hidden = !this.#others.includes("bot");
      fill(target, this.#targetField());
      seats.querySelectorAll("select")[focused]?.focus();
    };
    const drawCount = () =>
      fill(
        count,
        choice(say("Seats"), seatings(this.catalogue, this.#rules), this.#players, (players) =>
          redraw({ players }),
        ),
      );
    drawCount();
    redraw({});
    const all = allRules(this.catalogue);
    const pickRules = (/** @type {string} */ rules) => {
      this.choose(rules, chosen.target);
      drawLevels();
      drawCount();
      redraw({});
    };
    return {
      who: [level, count, seats, target],
      rules: [
        h("h2", {}, say("Rules")),
        h(
          "div",
          { class: "row filled" },
          link(say("Which Cassino do you play?"), `which/${this.key}`),
          link(say("House rules"), `house/${this.key}`),
        ),
        [...new Set(all.map(({ region }) => region))].map((region) =>
          choice(
            region,
            all.filter((set) => set.region === region).map((set) => [set.key, tile(set)]),
            this.#rules.key,
            pickRules,
            "tiles",
            `rules-${this.key}`,
          ),
        ),
      ].flat(),
    };
  }

  /**
   * @param {string} rules A key from `allRules`.
   * @param {number | null} target If the player has chosen one, whatever the rules.
   */
  choose(rules, target = null) {
    const partners = allRules(this.catalogue).find(({ key }) => key === rules)?.values.partners !== false;
    this.change({ rules, target, partners });
  }

  /** Back to the screen that has these choices. */
  goBack() {
    go(this.key === "friends" ? "new/friends" : "new");
  }

  #targetField() {
    const own = Number(this.#rules.values.target);
    const targets = [...new Set([1, 11, 21, own, this.#target])].sort((a, b) => a - b);
    return (
      own > 1 &&
      choice(
        say("Game to"),
        targets.map((target) => [target, target > 1 ? String(target) : say("One round")]),
        this.#target,
        (target) => this.change({ target }),
      )
    );
  }

  /** @param {(changes: Partial<typeof USUAL>) => void} redraw */
  #seatFields(redraw) {
    const { chosen } = this;
    const people = this.#others.some((kind) => kind !== "bot");
    const places = placesRound(this.#players);
    if (this.#rules.anticlockwise) places.reverse();
    /**
     * @param {string[]} list
     * @param {number} index
     * @param {string} value
     */
    const put = (list, index, value) => list.map((each, place) => (place === index ? value : each));
    /** @type {[number | null, string][]} */
    const dealers = [
      [null, say("By lot")],
      ...upTo(this.#players).map(
        (seat) => /** @type {[number, string]} */ ([seat, seat ? places[seat - 1] : say("You")]),
      ),
    ];
    return [
      ...this.#others.flatMap((kind, index) => [
        field(
          places[index],
          menu(sitters(), kind, (sitter) => redraw({ others: put(chosen.others, index, sitter) })),
        ),
        kind === "me" &&
          field(
            say("Their name"),
            nameInput(chosen.names[index], (name) => this.change({ names: put(chosen.names, index, name) })),
          ),
      ]),
      people && field(say("Your name"), ownNameInput()),
      this.#canPair &&
        field(
          say("Partners"),
          toggle(chosen.partners, (partners) => this.change({ partners })),
          say("Those who sit opposite score together."),
        ),
      people &&
        field(
          say("Allow hints, tracker and undo"),
          toggle(chosen.helps, (helps) => this.change({ helps })),
        ),
      field(
        say("Who deals first"),
        menu(dealers, chosen.dealer, (dealer) => this.change({ dealer })),
      ),
    ];
  }
}
