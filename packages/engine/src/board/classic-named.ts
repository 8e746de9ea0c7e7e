import { ATLANTIC_CITY } from './atlantic-city.ts';
import type { Board } from './board.ts';

/** The classic board's figures and cards under other names, for its squares and for its groups, each in order. */
export function classicNamed(name: string, squares: readonly string[], groups: readonly string[]): Board {
  return {
    ...ATLANTIC_CITY,
    name,
    groups: ATLANTIC_CITY.groups.map((group, index) => ({ ...group, name: groups[index] })),
    squares: ATLANTIC_CITY.squares.map((square, index) => ({ ...square, name: squares[index] })),
  };
}
