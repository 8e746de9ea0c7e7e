import type { GameState, SquareCommand } from '@freehold/engine';
import { countOf, list, money, say, squares, type Phrase } from '@freehold/narration';
import type { Plan } from './plans.ts';

/** A plan that raises money, as a sentence: "Sell 2 buildings from Boardwalk and mortgage Baltic Avenue to raise $230." */
export function describeRaising(state: GameState, { commands, cash }: Plan): Phrase {
  const named = (type: SquareCommand['type']): number[] =>
    commands.filter((command) => command.type === type).map(({ square }) => square);
  const [sold, mortgaged] = [named('sell'), named('mortgage')];
  const steps: Phrase[] = [];
  if (sold.length > 0)
    steps.push(say`Sell ${countOf(sold.length, 'building')} from ${squares(state, [...new Set(sold)])}`);
  if (mortgaged.length > 0)
    steps.push(say`${sold.length > 0 ? 'mortgage' : 'Mortgage'} ${squares(state, mortgaged)}`);
  return say`${list(steps)} to raise ${money(state, cash)}.`;
}
