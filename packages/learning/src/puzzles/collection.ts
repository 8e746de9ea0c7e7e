import { matchChoice, type Parsed } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { dayOf, ofType, type Entry } from '../progress/entries.ts';
import { ratingIn } from '../progress/rating.ts';
import { PUZZLES } from './puzzles.generated.ts';
import { THEMES, type MinedPuzzle, type Theme } from './stored.ts';

export { PUZZLES };

/** The themes that the shipped puzzles have. */
export const MINED_THEMES: readonly Theme[] = THEMES.filter((name) =>
  PUZZLES.some(({ theme }) => theme === name),
);

/** The puzzle with an id, in any letter case, or at the end of a link. */
export function findPuzzle(typed: string): Parsed<MinedPuzzle> {
  const id = typed
    .trim()
    .replace(/^#|^.*\/puzzles\/|[/?].*$/g, '')
    .toLowerCase();
  const puzzle = PUZZLES.find((one) => one.id === id);
  return puzzle
    ? { ok: true, value: puzzle }
    : {
        ok: false,
        problem: { code: 'unknown-name', message: t`There is no puzzle called "${typed.slice(0, 40)}".` },
      };
}

/** The theme of some shipped puzzles that a word names. */
export function matchTheme(typed: string): Parsed<Theme> {
  return matchChoice(typed, MINED_THEMES, t`theme`);
}

/** The same for everyone on one date. The puzzles are in no order of theme or difficulty, so they are taken in turn. */
export function dailyPuzzle(now: number): MinedPuzzle {
  return PUZZLES[dayOf(now) % PUZZLES.length];
}

/**
 * The untried puzzle nearest to a player's rating, of a theme if one is given and else of another than the last.
 * Once all have been tried, it is the one that follows `after`.
 */
export function nextPuzzle(entries: readonly Entry[], theme?: Theme, after?: string): MinedPuzzle {
  const tried = new Set([after, ...ofType(entries, 'puzzle').map(({ id }) => id)]);
  const pool = PUZZLES.filter((puzzle) => puzzle.theme === (theme ?? puzzle.theme));
  const last = PUZZLES.find(({ id }) => id === after);
  const { figure } = ratingIn(entries);
  const distance = (puzzle: MinedPuzzle): number =>
    Math.abs(puzzle.rating - figure) + (puzzle.theme === last?.theme ? SAME_THEME : 0);
  const [nearest] = pool
    .filter(({ id }) => !tried.has(id))
    .sort((one, other) => distance(one) - distance(other));
  return nearest ?? pool[(pool.findIndex((puzzle) => puzzle === last) + 1) % pool.length];
}

/** A puzzle of the same theme as the last counts as this much further from the player's rating. */
const SAME_THEME = 200;
