import { groupOf, type GameState, type SquareIndex } from '@freehold/engine';
import { list, say, square, type Phrase } from './phrase.ts';

/** Each deed once, and a colour group by its name where all of it is meant. */
export function describeDeeds(state: GameState, deeds: readonly SquareIndex[]): Phrase {
  const names = new Map<unknown, Phrase>();
  for (const deed of deeds) {
    const group = groupOf(state, deed);
    const whole = group.kind === 'street' && group.squares.every((member) => deeds.includes(member));
    names.set(whole ? group : deed, whole ? say`the ${group.name} group` : square(state, deed));
  }
  return list([...names.values()]);
}
