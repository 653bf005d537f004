/** The choices for a new game: remembering them, offering them, and making the table. */

import { post } from "./api.js";
import { fill, go, h, upTo } from "./dom.js";
import { allRules, rulesText } from "./rules.js";
import { recall, remember } from "./saved.js";
import { choice, field, link, menu, nameInput, toggle } from "./widgets.js";

/** @import { Catalogue } from "./types.js" */

const USUAL = {
  level: "builder",
  players: 2,
  others: ["bot", "bot", "bot"],
  names: ["", "", ""],
  partners: true,
  dealer: /** @type {number | null} */ (null),
  target: /** @type {number | null} */ (null),
  rules: "standard",
  helps: false,
};

/** @type {[string, string][]} */
const SITTERS = [
  ["bot", "The computer"],
  ["open", "A friend, by link"],
  ["me", "Someone on this device"],
];

export class Setup {
  /**
   * @param {Catalogue} catalogue
   * @param {string} key What the choices are remembered under.
   * @param {Partial<typeof USUAL>} usual
   */
  constructor(catalogue, key, usual = {}) {
    this.catalogue = catalogue;
    this.key = key;
    this.chosen = { ...USUAL, ...usual, ...recall(key, {}) };
    this.onchange = () => {};
  }

  get #rules() {
    const all = allRules(this.catalogue);
    return all.find(({ key }) => key === this.chosen.rules) ?? all[0];
  }

  get #others() {
    return this.chosen.others.slice(0, this.chosen.players - 1);
  }

  get #target() {
    return this.chosen.target ?? Number(this.#rules.values.target);
  }

  get summary() {
    const { level, players } = this.chosen;
    const title = this.catalogue.levels.find(({ bot }) => bot === level)?.title;
    const company = players === 2 && this.#others[0] === "bot" ? `Against ${title}` : `${players} players`;
    return [company, this.#rules.title, this.#target > 1 && `to ${this.#target}`].filter(Boolean).join(" · ");
  }

  async begin() {
    const { level, players, partners, dealer, helps, names } = this.chosen;
    const { base, changes } = this.#rules;
    const { id } = await post("tables", {
      rules: rulesText(base, { ...changes, target: this.#target, ...(players === 4 && { partners }) }),
      seats: ["me", ...this.#others.map((kind) => (kind === "bot" ? level : kind))],
      names: [recall("name", ""), ...names.filter((_, index) => this.#others[index] === "me")],
      dealer: dealer !== null && dealer < players ? dealer : null,
      helps: this.#others.every((kind) => kind === "bot") || helps,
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
    const level = choice(
      "The computer's level",
      this.catalogue.levels.map(({ bot, title }) => [bot, title]),
      chosen.level,
      (bot) => this.change({ level: bot }),
    );
    const redraw = (/** @type {Partial<typeof USUAL>} */ changes) => {
      this.change(changes);
      const focused = [...seats.querySelectorAll("select")].findIndex((each) => each.matches(":focus"));
      fill(seats, this.#seatFields(redraw));
      level.hidden = !this.#others.includes("bot");
      fill(target, this.#targetField());
      seats.querySelectorAll("select")[focused]?.focus();
    };
    redraw({});
    const all = allRules(this.catalogue);
    const pickRules = (/** @type {string} */ rules) =>
      redraw({
        rules,
        target: null,
        partners: all.find(({ key }) => key === rules)?.values.partners === true,
      });
    return {
      company: [
        level,
        choice(
          "Seats",
          [2, 3, 4].map((count) => [count, String(count)]),
          chosen.players,
          (players) => redraw({ players }),
        ),
        seats,
        target,
      ],
      rules: [
        choice(
          "Rules",
          all.map((set) => [set.key, [h("b", {}, set.title), h("small", {}, set.summary)]]),
          this.#rules.key,
          pickRules,
          "tiles",
        ),
        link("House rules", `house/${this.key}`),
      ],
    };
  }

  #targetField() {
    const own = Number(this.#rules.values.target);
    const targets = [...new Set([11, 21, own])].sort((a, b) => a - b);
    return (
      own > 1 &&
      choice(
        "Game to",
        targets.map((target) => [target, String(target)]),
        this.#target,
        (target) => this.change({ target }),
      )
    );
  }

  /** @param {(changes: Partial<typeof USUAL>) => void} redraw */
  #seatFields(redraw) {
    const { chosen } = this;
    const people = this.#others.some((kind) => kind !== "bot");
    const places = [
      ["Opposite you"],
      ["On your left", "On your right"],
      ["On your left", "Opposite you", "On your right"],
    ][chosen.players - 2];
    /**
     * @param {string[]} list
     * @param {number} index
     * @param {string} value
     */
    const put = (list, index, value) => list.map((each, place) => (place === index ? value : each));
    /** @type {[number | null, string][]} */
    const dealers = [
      [null, "By lot"],
      ...upTo(chosen.players).map(
        (seat) => /** @type {[number, string]} */ ([seat, seat ? places[seat - 1] : "You"]),
      ),
    ];
    return [
      ...this.#others.flatMap((kind, index) => [
        field(
          places[index],
          menu(SITTERS, kind, (sitter) => redraw({ others: put(chosen.others, index, sitter) })),
        ),
        kind === "me" &&
          field(
            "Their name",
            nameInput(chosen.names[index], (name) => this.change({ names: put(chosen.names, index, name) })),
          ),
      ]),
      people &&
        field(
          "Your name",
          nameInput(recall("name", ""), (name) => remember("name", name)),
        ),
      chosen.players === 4 &&
        field(
          "Partners",
          toggle(chosen.partners, (partners) => this.change({ partners })),
          "Those who sit opposite score together.",
        ),
      people &&
        field(
          "Allow hints, tracker and undo",
          toggle(chosen.helps, (helps) => this.change({ helps })),
        ),
      field(
        "Who deals first",
        menu(dealers, chosen.dealer, (dealer) => this.change({ dealer })),
      ),
    ];
  }
}
