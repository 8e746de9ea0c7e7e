import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { peopleOf } from './whose-move.ts';

/** Some games never end, so with no person in, the table stops to ask after this many rounds. */
const UNWATCHED_ROUNDS = 1000;

/** Counts the rounds that computer players play with no person in, from the round of some position. */
export class UnwatchedRounds {
  #since: number;

  constructor({ round }: GameState) {
    this.#since = round;
  }

  /** Takes note of a move, and says why the table should stop there, if it should. */
  follow(state: GameState): string | null {
    if (peopleOf(state).some((seat) => !state.players[seat].bankrupt)) this.#since = state.round;
    if (state.result || state.rules.maxRounds !== null || state.round - this.#since < UNWATCHED_ROUNDS)
      return null;
    return t`Nobody has won in ${UNWATCHED_ROUNDS} rounds. Set a round limit, or resume to play on.`;
  }
}
