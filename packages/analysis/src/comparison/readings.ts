import { layoutOf, NOBODY, type Position } from '@freehold/engine';
import type { Outcome } from '../simulation/outcome.ts';
import { PARTS_OF_A_WIN } from '../simulation/tally.ts';

/** Something that is measured in each game. A group goes by its id, so that boards can be compared. */
export type Measure = 'rounds' | 'ended' | 'firstSeat' | 'expert' | `group:${string}`;

/** What one game gave for each measure that applies to it, in whole numbers: rounds, or else parts of a win. */
export type Readings = Map<Measure, number>;

/** Gives the readings of any game from a position. */
export function readerFor({ board }: Position): (outcome: Outcome) => Readings {
  const groups = layoutOf(board).groups.map(({ id }): Measure => `group:${id}`);
  return (outcome) => {
    const { rounds, reason, first, winners, holders } = outcome;
    const readings: Readings = new Map();
    readings.set('rounds', rounds).set('ended', reason === 'round-limit' ? 0 : PARTS_OF_A_WIN);
    if (winners.length > 0) readings.set('firstSeat', partsWon(outcome, first));
    holders.forEach((holder, group) => {
      if (holder !== NOBODY) readings.set(groups[group], partsWon(outcome, holder));
    });
    return readings;
  };
}

/** The reading of one of the expert's games, if there was one. */
export function readExpertGame(outcome: Outcome | undefined): Readings {
  return new Map(outcome ? [['expert', partsWon(outcome, 0)]] : []);
}

function partsWon({ winners }: Outcome, entrant: number): number {
  return winners.includes(entrant) ? PARTS_OF_A_WIN / winners.length : 0;
}
