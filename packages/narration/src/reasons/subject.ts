import { worstRent } from '@freehold/analysis';
import type { Command, GameState, Seat, SquareIndex } from '@freehold/engine';
import { say, type Phrase } from '@freehold/i18n';
import { money } from '../money.ts';
import { square } from '../phrase.ts';

/** What a move is about. `deed` is the square that it names, is up for auction, or that the player stands on. */
export interface Subject {
  readonly state: GameState;
  readonly command: Command;
  readonly seat: Seat;
  readonly deed: SquareIndex;
}

/** The player's cash. */
export function cashOf({ state, seat }: Subject): Phrase {
  return money(state, state.players[seat].cash);
}

/** The worst rent that a player could meet, as a sentence. */
export function describeWorstRent({ state, seat }: Subject): Phrase {
  const worst = worstRent(state, seat);
  return worst
    ? say`The highest rent to fear is ${money(state, worst.rent)}, on ${square(state, worst.deed)}.`
    : say`No rival charges any rent for now.`;
}
