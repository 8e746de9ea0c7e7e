import { ofType, type Entry } from './entries.ts';

/** How good a player is at puzzles. */
export interface Rating {
  readonly figure: number;
  /** It rests on too few puzzles to be trusted. */
  readonly isProvisional: boolean;
  readonly tried: number;
  readonly solved: number;
}

const FIRST = 1000;
const PROVISIONAL = 10;
/** The most that one puzzle moves a provisional rating, and any other. */
const [QUICK, SLOW] = [80, 32];

/** Elo's rating, with the first try at each puzzle as a game against it. */
export function ratingIn(entries: readonly Entry[]): Rating {
  const tries = ofType(entries, 'puzzle');
  const figure = tries.reduce((own, { solved, rating }, place) => {
    const expected = 1 / (1 + 10 ** ((rating - own) / 400));
    return own + (place < PROVISIONAL ? QUICK : SLOW) * (Number(solved) - expected);
  }, FIRST);
  return {
    figure: Math.round(figure),
    isProvisional: tries.length < PROVISIONAL,
    tried: tries.length,
    solved: tries.filter(({ solved }) => solved).length,
  };
}
