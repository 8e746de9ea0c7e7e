import { layoutOf, type Group } from '@freehold/engine';
import { USUAL_RISK } from '../simulation/intervals.ts';
import { histogramsOf, type LengthBin } from '../simulation/lengths.ts';
import { summaryOf, type Summary } from '../simulation/summary.ts';
import type { Comparison } from './comparison.ts';
import { differenceOf, estimateOf, type Difference, type Estimate, type Sample } from './estimates.ts';
import type { Measure } from './readings.ts';
import type { Totals } from './totals.ts';

/** A figure for each thing that is measured; `null` where no game gave one. */
export interface Measures<Figure> {
  /** The length of a game. One that was cut off counts as the rounds that it had. */
  readonly rounds: Figure | null;
  /** The share of games that the round limit did not cut off. */
  readonly ended: Figure | null;
  /** The share of games that whoever went first won, less an even share. */
  readonly firstSeat: Figure | null;
  /** The share of its own games that one `expert` won among `steady` players. */
  readonly expert: Figure | null;
  /** For each group: the share of games won by whoever first held it whole, of those in which somebody did before any bankruptcy. */
  readonly groups: readonly (Figure & Group)[];
}

/** What one variant's games came to. Its intervals are of 95%. */
export interface VariantFindings extends Measures<Estimate> {
  readonly summary: Summary;
  readonly roundLimit: number;
  /** In the same bins as the other variants'. */
  readonly histogram: readonly LengthBin[];
}

/** What a comparison has found. */
export interface Findings {
  /** The games of each variant that were played. */
  readonly games: number;
  readonly expertGames: number;
  readonly isComplete: boolean;
  readonly variants: readonly VariantFindings[];
  /** Each later variant against the first. */
  readonly differences: readonly Measures<Difference>[];
  /**
   * How many differences were looked at. Length is the question, so those in `rounds` share one risk in twenty among
   * themselves, and all the others share another (Bonferroni's correction).
   */
  readonly looks: { readonly rounds: number; readonly others: number };
}

/** Estimates and differences from the totals of a comparison's games so far. */
export function findingsOf(comparison: Comparison, totals: Totals): Findings {
  const { games } = totals[0].tally;
  const expertGames = Math.max(...totals.map(({ sums }) => sums.get('expert')?.games ?? 0));
  const isComplete = games === comparison.games && expertGames === comparison.expertGames;
  const samples = samplesOf(comparison, totals);
  const [first, ...later] = samples;
  const shared = later.flatMap((own) => [...own.keys()].filter((measure) => first.has(measure)));
  const looks = { rounds: later.length, others: shared.filter((measure) => measure !== 'rounds').length };
  const summaries = totals.map(({ tally }) => summaryOf(tally));
  const histograms = histogramsOf(summaries.map(({ lengths }) => lengths));

  function measuresOf<Figure>(
    variant: number,
    figureOf: (sample: Sample, measure: Measure) => Figure | null,
  ): Measures<Figure> {
    const of = (measure: Measure): Figure | null => {
      const sample = samples[variant].get(measure);
      return sample ? figureOf(sample, measure) : null;
    };
    const groups = layoutOf(comparison.variants[variant].position.board).groups.flatMap(
      ({ id, name, color }) => {
        const figure = of(`group:${id}`);
        return figure ? [{ id, name, color, ...figure }] : [];
      },
    );
    return {
      rounds: of('rounds'),
      ended: of('ended'),
      firstSeat: of('firstSeat'),
      expert: of('expert'),
      groups,
    };
  }

  function againstFirst(sample: Sample, measure: Measure): Difference | null {
    const standard = {
      risk: USUAL_RISK / (measure === 'rounds' ? looks.rounds : looks.others),
      planned: isComplete ? (measure === 'expert' ? expertGames : games) : null,
    };
    const base = first.get(measure);
    return base ? differenceOf(sample, base, standard) : null;
  }

  return {
    games,
    expertGames,
    isComplete,
    variants: summaries.map((summary, variant) => ({
      ...measuresOf(variant, (sample) => estimateOf(sample)),
      summary,
      roundLimit: roundLimitOf(comparison, variant),
      histogram: histograms[variant],
    })),
    differences: later.map((_, place) => measuresOf(place + 1, againstFirst)),
    looks,
  };
}

function samplesOf(comparison: Comparison, totals: Totals): Map<Measure, Sample>[] {
  return totals.map(({ sums: all, tally }, variant) => {
    const samples = [...all].map(([measure, sums]): [Measure, Sample] => [
      measure,
      {
        sums,
        limit: measure === 'rounds' ? roundLimitOf(comparison, variant) : null,
        par: measure === 'firstSeat' ? 1 / tally.wins.length : 0,
      },
    ]);
    return new Map(samples);
  });
}

function roundLimitOf({ variants }: Comparison, variant: number): number {
  return variants[variant].position.options.maxRounds ?? Infinity;
}
