import { type GameState, type SquareCommand, type SquareIndex } from '@freehold/engine';
import { countOf, describeDeeds, list, money, say, type Phrase } from '@freehold/narration';
import type { Plan } from './plans.ts';

/** A plan that raises money, as a sentence: "Sell 2 buildings from Boardwalk and mortgage Baltic Avenue to raise $230." */
export function describeRaising(state: GameState, { commands, cash }: Plan): Phrase {
  const named = (type: SquareCommand['type']): SquareIndex[] =>
    commands.filter((command) => command.type === type).map((command) => command.square);
  const [sold, mortgaged] = [named('sell'), named('mortgage')];
  const steps: Phrase[] = [];
  if (sold.length > 0)
    steps.push(say`Sell ${countOf(sold.length, 'building')} from ${describeDeeds(state, sold)}`);
  if (mortgaged.length > 0)
    steps.push(say`${sold.length > 0 ? 'mortgage' : 'Mortgage'} ${describeDeeds(state, mortgaged)}`);
  return say`${list(steps)} to raise ${money(state, cash)}.`;
}
