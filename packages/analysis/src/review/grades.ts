import { isAsExpert } from './alternatives.ts';
import type { Decision } from './decisions.ts';

/** What a decision is called, by what it cost. A `good` one gained. */
export type Grade = 'blunder' | 'mistake' | 'inaccuracy' | 'good';

/** The least loss of each grade, and the least gain that is praised: what rounds to 10, 5, 1 and 4 points. */
const LEAST = { blunder: 0.095, mistake: 0.045, inaccuracy: 0.005, good: 0.035 };
/** `steady` plays the continuations, so they take this much to overrule `expert`, or to condemn a trade. */
const LEAST_IF_ARGUABLE = 0.025;

/** The least that a decision must cost to be reported; or gain, where the loss that is suspected is negative. */
export function leastFor({ decision, loss }: { decision: Decision; loss: number }): number {
  if (loss < 0) return LEAST.good;
  return decision.kind === 'trade' || isAsExpert(decision) ? LEAST_IF_ARGUABLE : LEAST.inaccuracy;
}

/** The grade of a loss that is reported. */
export function gradeOf(loss: number): Grade {
  if (loss < 0) return 'good';
  return loss >= LEAST.blunder ? 'blunder' : loss >= LEAST.mistake ? 'mistake' : 'inaccuracy';
}
