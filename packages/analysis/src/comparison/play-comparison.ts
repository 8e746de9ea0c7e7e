import { RULE_SETS } from '@freehold/engine';
import type { Outcome } from '../simulation/outcome.ts';
import { gamesOf, type Hooks } from '../simulation/play-games.ts';
import { countGame } from '../simulation/tally.ts';
import { expertGameWith, withExpert, type Comparison } from './comparison.ts';
import { readerFor } from './readings.ts';
import { addReadings, emptyTotals, type Totals } from './totals.ts';

/** What a run of a comparison needs from its caller. */
export interface ComparisonRun {
  /** The games to play, each under every variant. It is read one number at a time. */
  readonly numbers: Iterable<number>;
  /** The hooks for a variant's games. Of the expert's games they can only stop one. */
  readonly hooksFor?: (variant: number) => Hooks;
  /** Is told of the games of each number as they are counted, by variant. */
  readonly onOutcomes?: (outcomes: readonly Outcome[]) => void;
}

/** Plays some games of a comparison. A number counts only once every variant has played it, so none is ever ahead. */
export async function playComparison(comparison: Comparison, run: ComparisonRun): Promise<Totals> {
  const variants = comparison.variants.map((simulation, variant) => {
    const hooks = run.hooksFor?.(variant);
    const hasWinners = RULE_SETS[simulation.position.rules].fixed.money;
    return {
      play: gamesOf(simulation, hooks),
      playExpert: hasWinners && gamesOf(withExpert(simulation), { isStopped: hooks?.isStopped }),
      read: readerFor(simulation.position),
    };
  });
  const totals = emptyTotals(comparison);
  for (const number of run.numbers) {
    const expertNumber = expertGameWith(comparison, number);
    const played = [];
    for (const { play, playExpert, read } of variants) {
      const expertGame = playExpert && expertNumber !== null ? await playExpert(expertNumber) : undefined;
      const outcome = expertGame === null ? null : await play(number);
      if (!outcome) return totals;
      played.push({ outcome, readings: read(outcome, expertGame ?? null) });
    }
    for (const [variant, { outcome, readings }] of played.entries()) {
      countGame(totals[variant].tally, outcome);
      addReadings(totals[variant], readings, played[0].readings);
    }
    run.onOutcomes?.(played.map(({ outcome }) => outcome));
  }
  return totals;
}
