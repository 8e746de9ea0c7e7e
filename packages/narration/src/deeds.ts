import { groupOf, type Auction, type Building, type GameState, type SquareIndex } from '@freehold/engine';
import { list, say, type Phrase } from '@freehold/i18n';
import { nameOf } from './names.ts';
import { square } from './phrase.ts';

/** "a house" or "a hotel". */
export function describeBuilding(building: Building): Phrase {
  return building === 'house' ? say`a house` : say`a hotel`;
}

/** What an auction is for. */
export function describeLot(state: GameState, { building, square: deed }: Auction): Phrase {
  return building ? describeBuilding(building) : square(state, deed);
}

/** Each deed once, and a colour group by its name where all of it is meant. */
export function describeDeeds(state: GameState, deeds: readonly SquareIndex[]): Phrase {
  const names = new Map<unknown, Phrase>();
  for (const deed of deeds) {
    const group = groupOf(state, deed);
    const whole = group.kind === 'street' && group.squares.every((member) => deeds.includes(member));
    names.set(whole ? group : deed, whole ? say`the ${nameOf(group)} group` : square(state, deed));
  }
  return list([...names.values()]);
}
