/** Acting out one event, at a pace that a person can follow. */

import { back, face } from "../art/deck.js";
import { icon } from "../art/icons.js";
import { h, upTo } from "../base/dom.js";
import { sound } from "../ui/sound.js";
import { say } from "../words/say.js";
import { placeOf } from "./motion.js";
import { cardsOf, pointsOf } from "./pieces.js";

/** @import { Board, GameEvent, Moved } from "../backend/types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Motion } from "./motion.js" */

export class Playback {
  /**
   * @param {Frame} frame
   * @param {Motion} motion
   */
  constructor(frame, motion) {
    this.frame = frame;
    this.state = frame.state;
    this.motion = motion;
  }

  /** @param {GameEvent} event */
  async act(event) {
    const { frame, motion } = this;
    if (event.type === "deal") this.state.slots.loosen();
    if (motion.isOff || event.type === "undo") {
      if ("board" in event) this.#show(event.board);
    } else if (event.type === "move") {
      await this.#move(event);
    } else if (event.type === "deal") {
      await this.#deal(event.board, event.first);
      if (event.last && !this.state.view.for_children)
        await motion.proclaim(say("Last deal"), placeOf(frame.felt));
    } else if (event.type === "sweep" && !this.state.view.for_children) {
      sound("sweep");
      await this.#cheer(icon("sweep"), say("Sweep!"), event.seat);
    } else if (event.type === "leftovers") {
      this.#spotlight(event.cards);
      await motion.proclaim(
        say("Leftovers: {name}", { name: this.state.view.names[event.seat] }),
        placeOf(frame.felt),
      );
      await this.#gather(this.#liftPieces(event.cards), event.seat, event.board);
    }
    frame.air.replaceChildren();
    await motion.nextFrame();
  }

  /** @param {Board} board */
  #show(board) {
    this.state.board = board;
    this.#spotlight([]);
  }

  /** @param {string[]} cards */
  #spotlight(cards) {
    this.state.spotlit = cards;
    this.frame.draw();
  }

  /** @param {string} card */
  #face(card) {
    return face(card, pointsOf(this.state.view, card));
  }

  /**
   * @param {Element} sign
   * @param {string} words
   * @param {number} seat
   */
  #cheer(sign, words, seat) {
    const shown = [sign, words, h("small", {}, this.state.view.names[seat])];
    return this.motion.proclaim(shown, placeOf(this.frame.felt), true);
  }

  /** @param {string[]} cards */
  #liftPieces(cards) {
    const pieces = this.frame.piecesWith(cards);
    const places = pieces.map(placeOf);
    return pieces.flatMap((piece, nth) =>
      cardsOf(piece).map((card) => this.motion.lift(this.#face(card), places[nth])),
    );
  }

  /** @param {Moved} move */
  async #move(move) {
    const { frame, motion } = this;
    const [held] = frame.piecesWith([move.card]);
    const played = motion.lift(this.#face(move.card), placeOf(held ?? frame.partOf(move.seat, "backs")));
    if (!held) await this.#reveal(played, move);
    else if (move.seat !== this.state.view.seat) await this.#pointOut(move.cards);
    const involved = this.#liftPieces(move.cards);
    if (move.kind === "capture") {
      sound(move.stolen.length ? "steal" : "take");
      await this.#gather([...involved, played], move.seat, move.board, move.stolen);
      if (!move.big_casino) return;
      frame.air.replaceChildren();
      sound("prize");
      return this.#cheer(this.#face(move.big_casino), say("Big Casino!"), move.seat);
    }
    await motion.nextFrame();
    this.#show(move.board);
    const [piece] = frame.piecesWith([move.card]);
    const place = placeOf(piece);
    piece.classList.add("arriving");
    await Promise.all([...involved, played].map((flier) => motion.fly(flier, place)));
    piece.classList.remove("arriving");
    sound(move.kind === "build" ? "build" : "card");
  }

  /**
   * Another seat's card: first face up beside its player, then with what it involves.
   * @param {HTMLElement} played
   * @param {Moved} move
   */
  async #reveal(played, move) {
    const { frame, motion } = this;
    const backs = frame.partOf(move.seat, "backs");
    const from = placeOf(backs);
    const width = Math.min(
      Math.max(parseFloat(frame.felt.style.getPropertyValue("--card")), 56),
      innerWidth < 700 ? 56 : 90,
    );
    played.hidden = true;
    await motion.pause(300);
    played.hidden = false;
    if (!backs.matches(".open")) backs.lastChild?.remove();
    await motion.fly(played, {
      x: Math.max(from.x, width / 2 + 4),
      y: Math.min(Math.max(placeOf(frame.plaques[move.seat]).y, width * 0.75), innerHeight - width * 0.75),
      width,
    });
    await motion.pause(550);
    await this.#pointOut(move.cards);
  }

  /** @param {string[]} cards */
  async #pointOut(cards) {
    if (!cards.length) return;
    this.#spotlight(cards);
    await this.motion.pause(700 + 120 * Math.min(cards.length, 6));
  }

  /**
   * Cards go to a pile, and the pile grows when they land.
   * @param {HTMLElement[]} fliers
   * @param {number} seat
   * @param {Board} board
   * @param {number[]} stolen
   */
  async #gather(fliers, seat, board, stolen = []) {
    const { frame, motion } = this;
    const before = this.state.board.piles;
    const loot = stolen.flatMap((victim) =>
      upTo(Math.min(before[victim].size, 10)).map(() =>
        motion.lift(back(), placeOf(frame.partOf(victim, "pile"))),
      ),
    );
    await motion.nextFrame();
    this.#show({ ...board, piles: board.piles.map((pile, each) => (each === seat ? before[seat] : pile)) });
    const pile = placeOf(frame.partOf(seat, "pile"));
    const middle = placeOf(frame.felt);
    await Promise.all([
      ...loot.map((flier, index) => {
        const over = {
          x: middle.x + 90 * Math.sin(index * 2.4),
          y: middle.y + 50 * Math.cos(index * 2.4),
          width: 80,
        };
        return motion.fly(flier, pile, { delay: index * 70, over });
      }),
      ...fliers.map((flier, index) =>
        motion.fly(flier, pile, { delay: Math.min(index, 8) * 45 + (loot.length && 700) }),
      ),
    ]);
    this.#show(board);
  }

  /**
   * @param {Board} board
   * @param {boolean} first
   */
  async #deal(board, first) {
    const { frame, motion } = this;
    if (!first) await motion.pause(350);
    this.#show(board);
    sound("deal");
    const others = board.hand_sizes.flatMap((_, seat) => [...frame.partOf(seat, "backs").children]);
    const dealt = [...frame.piecesWith([...board.hand, ...(first ? board.loose : [])]), ...others];
    const [stock, ...places] = [frame.stock, ...dealt].map(placeOf); // all at once, in one layout
    await Promise.all(
      dealt.map(async (piece, index) => {
        piece.classList.add("arriving");
        await motion.pause(index * 35);
        const flier = motion.lift(back(), stock);
        await motion.fly(flier, places[index]);
        piece.classList.remove("arriving");
        flier.remove();
      }),
    );
  }
}
