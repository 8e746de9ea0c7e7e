import type { Outcome } from '../simulation/outcome.ts';
import { gamesOf, type GamePlayer, type Hooks } from '../simulation/play-games.ts';
import { countGame } from '../simulation/tally.ts';
import { hasWinners, withExpert, type Comparison } from './comparison.ts';
import { readerFor, readExpertGame } from './readings.ts';
import { addReadings, emptyTotals, type Totals } from './totals.ts';

/** What a run of a comparison needs from its caller. */
export interface ComparisonRun {
  /** The games to play, each under every variant. It is read one number at a time. */
  readonly numbers: Iterable<number>;
  /** The hooks for a variant's games. */
  readonly hooksFor?: (variant: number) => Hooks;
  /** Is told of the games of each number as they are counted, by variant. */
  readonly onOutcomes?: (outcomes: readonly Outcome[]) => void;
}

/** Plays some games of a comparison, and gives their totals. */
export async function playComparison(comparison: Comparison, run: ComparisonRun): Promise<Totals> {
  const { variants } = comparison;
  const players = variants.map((simulation, variant) => gamesOf(simulation, run.hooksFor?.(variant)));
  const readers = variants.map(({ position }) => readerFor(position));
  const totals = emptyTotals(comparison);
  for (const number of run.numbers) {
    const outcomes = await playEach(players, number);
    if (!outcomes) break;
    outcomes.forEach((outcome, variant) => countGame(totals[variant].tally, outcome));
    addReadings(
      totals,
      outcomes.map((outcome, variant) => readers[variant](outcome)),
    );
    run.onOutcomes?.(outcomes);
  }
  return totals;
}

/** Plays some of the expert's games, which are numbered by themselves. They are best left to one thread, since its code is slow to warm. */
export async function playExpertGames(
  comparison: Comparison,
  { numbers, isStopped }: Pick<ComparisonRun, 'numbers'> & Pick<Hooks, 'isStopped'>,
): Promise<Totals> {
  const places = [...comparison.variants.keys()].filter((place) => hasWinners(comparison.variants[place]));
  const players = places.map((place) => gamesOf(withExpert(comparison.variants[place]), { isStopped }));
  const totals = emptyTotals(comparison);
  for (const number of numbers) {
    const outcomes = await playEach(players, number);
    if (!outcomes) break;
    addReadings(
      totals,
      totals.map((_, place) => readExpertGame(outcomes[places.indexOf(place)])),
    );
  }
  return totals;
}

/** A number counts only once every variant has played it, so none is ever ahead. */
async function playEach(players: readonly GamePlayer[], number: number): Promise<Outcome[] | null> {
  const outcomes: Outcome[] = [];
  for (const play of players) {
    const outcome = await play(number);
    if (!outcome) return null;
    outcomes.push(outcome);
  }
  return outcomes;
}
