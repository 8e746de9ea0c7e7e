import { NOBODY, type EndReason, type GameState, type Seat } from '@freehold/engine';
import type { Opening } from './openings.ts';

/** How one game of a simulation went. Players are given as entrants, whichever seat they had. */
export interface Outcome {
  readonly number: number;
  /** The game's own seed. */
  readonly seed: number;
  readonly reason: EndReason;
  readonly rounds: number;
  /** The turns played in the simulation. */
  readonly turns: number;
  /** Who had the first turn. */
  readonly first: number;
  readonly winners: readonly number[];
  /** By group: who first held it whole before anyone was bankrupt, or `NOBODY`. */
  readonly holders: readonly number[];
}

/** Follows a game from its opening, to tell how it went. */
export class Onlooker {
  readonly #opening: Opening;
  readonly #state: GameState;
  readonly #turnsBefore: number;
  readonly #holders: Seat[];
  #deedMoves: number;

  constructor(opening: Opening) {
    this.#opening = opening;
    this.#state = opening.game.state;
    this.#turnsBefore = this.#state.turns - 1;
    this.#holders = this.#state.groupOwners.slice();
    this.#deedMoves = this.#state.deedMoves;
  }

  /** Is to be called after each step. */
  look(): void {
    if (this.#state.deedMoves !== this.#deedMoves) this.#noteHolders();
  }

  /** The outcome of the game, which must be over. */
  outcome(number: number): Outcome {
    const { result, round, turns, firstSeat, players } = this.#state;
    if (!result) throw new Error('Only a game that is over has an outcome.');
    const { seed, rotation } = this.#opening;
    const entrantIn = (seat: Seat): number => (seat === NOBODY ? NOBODY : (seat + rotation) % players.length);
    return {
      number,
      seed,
      reason: result.reason,
      rounds: round,
      turns: turns - this.#turnsBefore,
      first: entrantIn(firstSeat),
      winners: result.winners.map(entrantIn),
      holders: this.#holders.map(entrantIn),
    };
  }

  /** A bankruptcy hands groups to whoever is winning, so it ends the count. */
  #noteHolders(): void {
    const { deedMoves, players, groupOwners } = this.#state;
    this.#deedMoves = deedMoves;
    if (players.some(({ bankrupt }) => bankrupt)) return;
    for (let group = 0; group < groupOwners.length; group++)
      if (this.#holders[group] === NOBODY) this.#holders[group] = groupOwners[group];
  }
}
