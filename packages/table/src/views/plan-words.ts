import { groupOf, type GameState, type SquareCommand, type SquareIndex } from '@freehold/engine';
import { countOf, list, money, say, square, type Phrase } from '@freehold/narration';
import type { Plan } from './plans.ts';

/** A plan that raises money, as a sentence: "Sell 2 buildings from Boardwalk and mortgage Baltic Avenue to raise $230." */
export function describeRaising(state: GameState, { commands, cash }: Plan): Phrase {
  const named = (type: SquareCommand['type']): SquareIndex[] =>
    commands.filter((command) => command.type === type).map((command) => command.square);
  const [sold, mortgaged] = [named('sell'), named('mortgage')];
  const steps: Phrase[] = [];
  if (sold.length > 0) steps.push(say`Sell ${countOf(sold.length, 'building')} from ${deeds(state, sold)}`);
  if (mortgaged.length > 0)
    steps.push(say`${sold.length > 0 ? 'mortgage' : 'Mortgage'} ${deeds(state, mortgaged)}`);
  return say`${list(steps)} to raise ${money(state, cash)}.`;
}

/** Each deed once, and a colour group by its name where all of it is meant. */
function deeds(state: GameState, squares: readonly SquareIndex[]): Phrase {
  const names = new Map<unknown, Phrase>();
  for (const deed of squares) {
    const group = groupOf(state, deed);
    const whole = group.kind === 'street' && group.squares.every((member) => squares.includes(member));
    names.set(whole ? group : deed, whole ? say`the ${group.name} group` : square(state, deed));
  }
  return list([...names.values()]);
}
