/** What is worth saying above the felt: a lost connection, a hint, a request, an absent player. */

import { ask } from "../backend/api.js";
import { fill, h } from "../base/dom.js";
import { button, dialog, link, pastDoubleTap } from "../ui/widgets.js";
import { reactions } from "../words/names.js";
import { say, sayCount } from "../words/say.js";
import { keptWaiting, newAddress, offerToNotify, standInButton } from "./absent.js";
import { rematchText } from "./rematch.js";
import { connectionLost, lookAtTunnel, tunnel } from "./tunnel.js";

/** @import { TableView } from "../backend/types.js" */
/** @typedef {[string, ...(HTMLElement | undefined)[]]} Notice */

const TO_RECONNECT = 3; // seconds that a clock may also gain, when its server has been down

/** The table at which this page last had a seat, until that moved. */
let movedFrom = "";

export class Notices {
  isOnline = true;
  #drawn = "";
  /** @type {{ply: number, shown: Notice} | undefined} */
  #advice;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.game = game;
    addEventListener("tunnel", () => this.draw(), { signal: game.left });
    if (game.view.with_others) lookAtTunnel();
  }

  /** @param {boolean} online */
  setOnline(online) {
    this.isOnline = online;
    this.draw();
  }

  /**
   * Show this until the next move.
   * @param {string} text
   * @param {HTMLElement} [action]
   */
  advise(text, action) {
    this.#advice = { ply: this.game.view.ply, shown: [text, action] };
    this.draw();
  }

  /** To or from this device: so the screen starts again, and any code that was showing goes. */
  seatHasMoved() {
    movedFrom = this.game.id;
    dispatchEvent(new Event("hashchange"));
  }

  draw() {
    const [text, ...offered] = this.#current();
    const actions = offered.filter((each) => each !== undefined);
    if (`${text} ${actions.length}` === this.#drawn) return;
    this.#drawn = `${text} ${actions.length}`;
    fill(this.game.stage.frame.notice, text && h("p", {}, text), actions);
    if (actions.length > 1) pastDoubleTap(/** @type {HTMLButtonElement[]} */ (actions));
  }

  /** @param {TableView} view */
  showReactions(view) {
    for (const { seat, reaction } of view.reactions)
      this.game.stage.remarks.show(seat, reactions()[reaction]);
  }

  /** @returns {Notice} */
  #current() {
    const { view } = this.game;
    const { seats, seat, ply, names, my_seats: mine } = view;
    if (!this.isOnline) return [connectionLost()];
    if (view.ended) return [rematchText(view) || view.why_ended];
    if (seat === null) return this.#watching();
    if (mine.every((each) => seats[each].left))
      return [say("You have left this game, and a bot is playing your seat.")];
    if (view.proposal) return this.#proposal(view.proposal, standInButton(view));
    if (this.#advice?.ply === ply) return this.#advice.shown;
    if (tunnel.trouble && view.with_others) return [tunnel.trouble, standInButton(view)];
    const absence = newAddress(view) || offerToNotify(view, this) || keptWaiting(view, this);
    if (absence) return absence;
    if (seats[seat].handed_on && seats[seat].bot)
      return [say("A bot plays the cards that this seat held when it was handed on. Then you play.")];
    if (view.declined !== null && !view.my_seats.includes(view.declined))
      return [say("{name} said no.", { name: names[view.declined] })];
    if (view.stood_in)
      return [sayCount("A bot made {n} move for you.", "A bot made {n} moves for you.", view.stood_in)];
    if (seats[seat].bot && !seats[seat].left)
      return [say("You were away, so a bot is playing for you. Tap to play again.")];
    const lent = seats.findIndex((each) => each.on_offer || each.handed_on);
    if (lent >= 0) {
      const facts = { name: seats[lent].name ?? "" };
      return seats[lent].on_offer
        ? [say("A code has been made to hand on the seat of {name}.", facts)]
        : [say("The seat of {name} was handed on, so this game counts in no head-to-head.", facts)];
    }
    if (view.why_ended) return [`${view.why_ended} ${say("A bot plays on in their place.")}`];
    if (view.clock && (view.seconds_left ?? 0) > view.clock + TO_RECONNECT)
      return [say("In each round, everyone's first move gets extra time.")];
    if (view.with_others && view.helps && ply < 2 * seats.length)
      return [say("Everyone at this table may use hints and the tracker, and ask to undo.")];
    return [""];
  }

  /**
   * @param {NonNullable<TableView["proposal"]>} proposal
   * @param {HTMLElement | undefined} standIn
   * @returns {Notice}
   */
  #proposal({ kind, seat, agreed }, standIn) {
    const { names, my_seats: mine, id } = this.game.view;
    const refuse = () => ask("refuse_proposal", { table_id: id });
    if (agreed.includes(mine[0])) {
      const text =
        kind === "undo"
          ? say("Waiting for the others to allow the undo.")
          : say("Waiting for the others to agree to abandon the game.");
      return [text, button(say("Withdraw"), refuse), standIn];
    }
    const facts = { name: names[seat] };
    return [
      kind === "undo"
        ? say("{name} asks to take a move back.", facts)
        : say("{name} asks to abandon the game, with no winner.", facts),
      button(say("Agree"), () => this.game.propose(kind, true)),
      button(say("Decline"), refuse),
    ];
  }

  /** @returns {Notice} */
  #watching() {
    const { id, can_reclaim: canReclaim } = this.game.view;
    if (canReclaim) {
      const reclaim = () => ask("reclaim_seat", { table_id: id });
      return [say("While you were away, your seat was handed on."), button(say("Take it back"), reclaim)];
    }
    if (movedFrom === id) return [say("Your seat has moved to another device.")];
    const explain = () =>
      dialog(say("Is one of the seats yours?"), [
        h(
          "p",
          {},
          say(
            "A seat belongs to the browser that sat down in it. To play from this one, link it to that one, or use your recovery code.",
          ),
        ),
        link(say("Your page"), "me"),
        h(
          "p",
          {},
          say(
            "At a private table, another player can also hand you the seat, from Seat links in their menu, once it has been away for a minute.",
          ),
        ),
      ]);
    return [say("Every seat is taken, so you are watching."), button(say("Is one yours?"), explain)];
  }
}
