import { comparisonOf, findingsOf, firstGames, playComparison } from '@freehold/analysis';
import { createPosition } from '@freehold/engine';

/** In how many runs a difference was found where there is none. */
export interface FalseAlarms {
  readonly rounds: number;
  /** In any other measure. */
  readonly others: number;
}

/** Compares four `steady` playing `classic` with the same on another seed, in runs that share no seed. */
export async function falseAlarms(runs: number, games: number): Promise<FalseAlarms> {
  const position = createPosition({ players: ['A', 'B', 'C', 'D'].map((name) => ({ name, bot: 'steady' })) });
  const found = { rounds: 0, others: 0 };
  for (let run = 1; run <= runs; run++) {
    const variants = [2 * run - 1, 2 * run].map((seed) => ({ position, seed }));
    const comparison = comparisonOf(variants, games, 0);
    const totals = await playComparison(comparison, { numbers: firstGames(games) });
    const [{ rounds, ended, firstSeat, groups }] = findingsOf(comparison, totals).differences;
    if (rounds?.verdict === 'different') found.rounds++;
    if ([ended, firstSeat, ...groups].some((other) => other?.verdict === 'different')) found.others++;
  }
  return found;
}
