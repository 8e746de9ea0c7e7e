import { alternativesTo, outcomeOf } from './alternatives.ts';
import { glanceAt, type Branch, type Alternative } from './branches.ts';
import type { Decision } from './decisions.ts';

/** An alternative, with what the judge thinks was lost by not choosing it; negative if it is the worse. */
export interface Option extends Alternative {
  readonly loss: number;
}

/** What the judge makes of a decision at a glance. */
export interface Estimate {
  readonly decision: Decision;
  readonly outcome: Branch;
  /** The best first. There is at least one. */
  readonly options: readonly Option[];
}

/** The judge's estimate of a decision; `null` if it had no alternative. */
export function estimateOf(decision: Decision): Estimate | null {
  const alternatives = alternativesTo(decision);
  if (alternatives.length === 0) return null;
  const outcome = outcomeOf(decision);
  const chance = glanceAt(outcome)[decision.seat];
  const options = alternatives.map((one) => ({ ...one, loss: glanceAt(one)[decision.seat] - chance }));
  return { decision, outcome, options: options.sort((one, other) => other.loss - one.loss) };
}
