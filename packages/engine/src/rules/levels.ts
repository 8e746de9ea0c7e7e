import { HOTEL, type Level } from '../quantities.ts';
import type { Options } from '../setup/options.ts';

type Hotels = Pick<Options, 'housesPerHotel'>;

/** How many times a street was built on to reach a level, which is the houses that it is worth. */
export function buildsTo({ housesPerHotel }: Hotels, level: Level): number {
  return level === HOTEL ? housesPerHotel + 1 : level;
}

/** The level of a street that has been built on so many times. */
export function levelAfter({ housesPerHotel }: Hotels, builds: number): Level {
  return builds > housesPerHotel ? HOTEL : builds;
}

/** The level that one more building gives. */
export function levelAbove(rules: Hotels, level: Level): Level {
  return levelAfter(rules, level + 1);
}

/** The level that is left when one building is sold, if the bank has the houses. */
export function levelBelow(rules: Hotels, level: Level): Level {
  return buildsTo(rules, level) - 1;
}
