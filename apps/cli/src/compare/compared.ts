import type { Comparison, Findings } from '@freehold/analysis';
import { answerOf, describeCutOffs, describePlayers } from '@freehold/views/compare';
import { entrantsOf } from '../simulate/line-up.ts';
import type { Variable, Variant } from './vary.ts';

/** All that a comparison reports. */
export interface Compared {
  readonly variable: Variable;
  readonly variants: readonly Variant[];
  readonly comparison: Comparison;
  readonly findings: Findings;
  readonly seconds: number;
}

/** A comparison in sentences. After Ctrl-C it has no `answers`. */
export interface Told {
  readonly labels: string[];
  readonly answers: { readonly length: string; readonly others: string }[];
  readonly cutOffs: string[];
  readonly players: string;
}

/** What a comparison says. */
export function tell({ variants, findings }: Compared): Told {
  const labels = variants.map(({ label }) => label);
  return {
    labels,
    answers: findings.differences.flatMap((_, place) => answerOf(findings, labels, place + 1) ?? []),
    cutOffs: describeCutOffs(findings, labels),
    players: describePlayers(
      findings,
      variants.map((variant) => entrantsOf(variant).map(({ bot }) => bot)),
    ),
  };
}

/** A comparison as `--json` prints it. */
export function comparedJson(compared: Compared): object {
  const { variable, variants, comparison, findings, seconds } = compared;
  const { answers } = tell(compared);
  return {
    vary: variable,
    games: findings.games,
    seconds,
    variants: findings.variants.map(({ summary, roundLimit, histogram, rounds, ...measures }, place) => ({
      value: variants[place].value,
      players: entrantsOf(variants[place]),
      games: summary.games,
      finished: summary.finished,
      atRoundLimit: summary.stopped,
      roundLimit,
      rounds: rounds && { ...rounds, median: summary.medianRounds, histogram },
      ...measures,
    })),
    differences: findings.differences.map((measures, place) => ({
      value: variants[place + 1].value,
      ...measures,
      answer: answers[place]?.length ?? null,
    })),
    looks: findings.looks,
    seed: comparison.variants[0].seed,
    interrupted: !findings.isComplete,
  };
}
