import {
  applyEntry,
  isDouble,
  isStep,
  meanRoll,
  openingState,
  totalOf,
  type GameRecord,
  type Step,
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
  /** The sum of all their rolls of the ordinary dice. */
  readonly pips: Against;
  readonly doubles: Against;
  /** The rent that they landed on, against what each turn's odds held for them as the board then stood. */
  readonly rent: Against;
}

/** With the speed die a turn's odds are simulated. A game adds up many, so each needs few samples. */
const SAMPLES = 200;

/** By seat, the rolls of a game. */
export function rollsOf({ header, entries }: GameRecord): Rolls[] {
  const state = openingState(header);
  const { dice, sides } = state.rules;
  const mean = meanRoll(state.rules);
  const none = (): Against => ({ actual: 0, expected: 0 });
  const all = state.players.map((): Rolls => ({ count: 0, pips: none(), doubles: none(), rent: none() }));
  for (const entry of entries) {
    const { command, facts = [] }: Partial<Step> = isStep(entry) ? entry : {};
    if (command?.type === 'roll' && state.turn.doubles === 0)
      all[command.seat].rent.expected += nextTurnOdds(state, command.seat, 'long', SAMPLES).rent;
    facts.forEach((fact, place) => {
      const rolls = all[state.turn.seat];
      const isFresh =
        fact.type === 'debt-opened' || (fact.type === 'paid' && facts[place - 1]?.type !== 'debt-closed');
      if (isFresh && fact.for === 'rent') rolls.rent.actual += fact.amount;
      if (fact.type !== 'rolled' || fact.for === 'rent') return;
      rolls.count++;
      rolls.pips.actual += totalOf(fact.dice);
      rolls.pips.expected += mean;
      rolls.doubles.actual += Number(isDouble(fact.dice));
      rolls.doubles.expected += dice > 1 ? sides ** (1 - dice) : 0;
    });
    applyEntry(state, entry);
  }
  return all;
}
