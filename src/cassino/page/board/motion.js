/** Time and movement on the table. A tap skips both; reduced motion keeps only the pauses. */

import { h } from "../base/dom.js";
import { settings } from "../ui/settings.js";
import { confetti, reducedMotion } from "./confetti.js";

/** @typedef {{x: number, y: number, width: number, turn?: number}} Place A card's centre and its width. */

/**
 * @param {Element} element
 * @returns {Place}
 */
export function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: Math.max(Math.min(width, height / 1.4), 12) };
}

/** @param {Place} place */
const pose = ({ x, y, width, turn = 0 }, spin = 0) =>
  `translate(${x}px, ${y}px) scale(${width / 100}) rotate(${turn + spin}deg)`;

export class Motion {
  skipping = false;
  isAskedFor = false;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {HTMLElement} air The layer above the table. */
  constructor(air) {
    this.air = air;
  }

  /** A move that is asked for again is shown, whatever the speed. */
  get pace() {
    return this.isAskedFor ? Math.max(settings.pace, 1) : settings.pace;
  }

  get isOff() {
    return this.skipping || document.hidden || !this.pace;
  }

  skip() {
    this.skipping = true;
    for (const finish of this.#waiting) finish();
  }

  /**
   * @param {number} milliseconds At normal speed.
   * @returns {Promise<void>}
   */
  pause(milliseconds) {
    return new Promise((done) => {
      if (this.isOff) return done();
      const finish = () => {
        this.#waiting.delete(finish);
        done();
      };
      this.#waiting.add(finish);
      setTimeout(finish, milliseconds * this.pace);
    });
  }

  /** Let the browser paint what has been drawn, so that no one frame has too much to do. */
  async nextFrame() {
    if (!this.isOff) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }

  /** @param {Iterable<unknown>} steps To be taken a frame apart; or with motion off, all before this returns. */
  async spread(steps) {
    for (const _ of steps) if (!this.isOff) await this.nextFrame();
  }

  /**
   * Put a drawn card in the air.
   * @param {Element} card
   * @param {Place} place
   */
  lift(card, place) {
    const flier = h("div", { class: "flier" }, card);
    flier.style.transform = pose(place);
    this.air.append(flier);
    return flier;
  }

  /**
   * @param {HTMLElement} flier
   * @param {Place} to
   * @param {{delay?: number, over?: Place, time?: number}} route With `over`, it spins through that place.
   */
  async fly(flier, to, { delay = 0, over, time = over ? 900 : 330 } = {}) {
    const from = flier.style.transform;
    flier.style.transform = pose(to);
    if (this.isOff || reducedMotion.matches) return;
    const poses = over ? [from, pose(over, 180), pose(to, 360)] : [from, pose(to)];
    const timing = { duration: time * this.pace, delay: delay * this.pace, easing: "ease-in-out" };
    const flight = flier.animate({ transform: poses }, { ...timing, fill: "backwards" });
    await this.pause(time + delay);
    flight.finish();
  }

  /**
   * Show some words over the felt for a moment.
   * @param {import("../base/dom.js").Child | import("../base/dom.js").Child[]} words
   * @param {Place} place
   * @param {boolean} isGrand Whether it is something to cheer.
   */
  async proclaim(words, place, isGrand = false) {
    const banner = h("div", { class: isGrand ? "banner grand" : "banner" }, words);
    Object.assign(banner.style, { left: `${place.x}px`, top: `${place.y}px` });
    if (isGrand && !this.isOff) confetti(this.air, place, 170);
    this.air.append(banner);
    await this.pause(isGrand ? 1100 : 900);
    banner.remove();
  }
}
