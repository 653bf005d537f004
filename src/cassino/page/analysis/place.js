/** A place in a study: so many of a round's own moves, and then any that are being tried instead. */

/** @import { Study } from "../backend/types.js" */

export class Place {
  /**
   * @param {Study} study
   * @param {number} round From 0.
   * @param {number} made
   * @param {string[]} tried
   */
  constructor(study, round, made, tried = []) {
    const within = (/** @type {number} */ number, /** @type {number} */ most) =>
      Math.max(0, Math.min(Math.trunc(number) || 0, most));
    this.study = study;
    this.round = within(round, study.rounds.length - 1);
    this.own = study.rounds[this.round].moves;
    this.made = within(made, this.own.length);
    this.tried = tried;
  }

  /**
   * @param {Study} study
   * @param {number} step Counted through the whole game.
   */
  static atStep(study, step) {
    let round = 0;
    for (; round < study.rounds.length - 1 && step > study.rounds[round].moves.length; round++)
      step -= study.rounds[round].moves.length + 1;
    return new Place(study, round, step);
  }

  get step() {
    return this.study.rounds
      .slice(0, this.round)
      .reduce((sum, { moves }) => sum + moves.length + 1, this.made);
  }

  get moves() {
    return [...this.own.slice(0, this.made), ...this.tried];
  }

  /** What the service is told of it. */
  get line() {
    const { rules, rounds, unplaced } = this.study;
    return { rules, position: rounds[this.round].position, moves: this.moves, unplaced };
  }

  /** The move that was made here in the game, if this is part of the game. */
  get played() {
    return this.tried.length ? undefined : this.own.at(this.made);
  }

  get isLast() {
    return !this.played && (this.tried.length > 0 || this.round === this.study.rounds.length - 1);
  }

  /** @param {string} move */
  after(move) {
    const { study, round, made, tried } = this;
    return move === this.played
      ? new Place(study, round, made + 1)
      : new Place(study, round, made, [...tried, move]);
  }

  forward() {
    return this.isLast ? this : Place.atStep(this.study, this.step + 1);
  }

  back() {
    const { study, round, made, tried } = this;
    return tried.length
      ? new Place(study, round, made, tried.slice(0, -1))
      : Place.atStep(study, this.step - 1);
  }

  /** Where the game was left. */
  inGame() {
    return new Place(this.study, this.round, this.made);
  }
}
