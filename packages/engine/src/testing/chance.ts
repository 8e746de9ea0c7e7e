import { seededLuck } from '../luck/luck.ts';

/** Seeded choices for tests. */
export interface Chance {
  below(bound: number): number;
  oneIn(odds: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same run of choices. They are unrelated to a game played with that seed. */
export function chanceFrom(seed: number): Chance {
  const luck = seededLuck(seed);
  let draws = 0;
  const below = (bound: number): number => luck.draw(1000, draws++, bound);
  return { below, oneIn: (odds) => below(odds) === 0, pick: (items) => items[below(items.length)] };
}
