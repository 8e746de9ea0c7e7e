import {
  applyEntry,
  isDouble,
  isStep,
  meanRoll,
  openingState,
  totalOf,
  type GameRecord,
} from '@freehold/engine';
import { nextTurnOdds } from '@freehold/odds';

/** What happened, and what would have on average. */
export interface Against {
  actual: number;
  expected: number;
}

/** One player's rolls against expectation. */
export interface Rolls {
  count: number;
  /** The sum of all their rolls. */
  readonly pips: Against;
  readonly doubles: Against;
  /** The rent that they landed on, against what each turn's odds held for them as the board then stood. */
  readonly rent: Against;
}

/** By seat, the rolls of a game. */
export function rollsOf({ header, entries }: GameRecord): Rolls[] {
  const state = openingState(header);
  const { dice, sides } = state.rules;
  const mean = meanRoll(state.rules);
  const none = (): Against => ({ actual: 0, expected: 0 });
  const all = state.players.map((): Rolls => ({ count: 0, pips: none(), doubles: none(), rent: none() }));
  for (const entry of entries) {
    if (isStep(entry) && entry.command.type === 'roll') {
      const { seat } = entry.command;
      const rolls = all[seat];
      if (state.turn.doubles === 0) rolls.rent.expected += nextTurnOdds(state, seat).rent;
      for (const fact of entry.facts) {
        if ((fact.type === 'paid' || fact.type === 'debt-opened') && fact.for === 'rent')
          rolls.rent.actual += fact.amount;
        if (fact.type !== 'rolled' || fact.for === 'rent') continue;
        rolls.count++;
        rolls.pips.actual += totalOf(fact.dice);
        rolls.pips.expected += mean;
        rolls.doubles.actual += Number(isDouble(fact.dice));
        rolls.doubles.expected += dice > 1 ? sides ** (1 - dice) : 0;
      }
    }
    applyEntry(state, entry);
  }
  return all;
}
