import type { Command, Seat } from '@freehold/engine';
import { isAsExpert } from './alternatives.ts';
import { compare } from './continuations.ts';
import type { DecisionKind } from './decisions.ts';
import type { Suspect } from './suspects.ts';

/** What a decision is called, by what it cost. A `good` one gained. */
export type Grade = 'blunder' | 'mistake' | 'inaccuracy' | 'good';

/** A decision that continuations have shown to cost a lot, or to gain a lot. */
export interface Finding {
  readonly kind: DecisionKind;
  readonly grade: Grade;
  readonly seat: Seat;
  /** Its first step and its last. To try it again, play on from the step before the first. */
  readonly step: number;
  readonly lastStep: number;
  readonly played: readonly Command[];
  /** The better move; for a good decision, the worse. None means leaving things as they were. */
  readonly alternative: readonly Command[];
  /** The chance of winning that it cost, as a fraction; negative for a good decision. */
  readonly loss: number;
  /** The standard error of the continuations. */
  readonly error: number;
  /** For failing to build, how many turns that went on for; otherwise 0. */
  readonly idleTurns: number;
}

/** The least loss of each grade, and the least gain that is praised: what rounds to 10, 5, 1 and 4 points. */
const LEAST: Readonly<Record<Grade, number>> = {
  blunder: 0.095,
  mistake: 0.045,
  inaccuracy: 0.005,
  good: 0.035,
};
const FAULTS = ['blunder', 'mistake', 'inaccuracy'] as const;
/** `steady` plays the continuations, so they take this much to overrule `expert`, or to condemn a trade. */
const LEAST_IF_ARGUABLE = 0.025;
/** A figure within this many standard errors of nothing is noise. */
const NOISE = 3;

/** What continuations make of a suspect; `null` if they do not bear the model out. */
export function findingOf(suspect: Suspect): Finding | null {
  const { kind, seat, step, lastStep, played } = suspect.decision;
  const isFault = suspect.loss > 0;
  const isArguable = kind === 'trade' || isAsExpert(suspect.decision);
  const least = !isFault ? LEAST.good : isArguable ? LEAST_IF_ARGUABLE : LEAST.inaccuracy;
  if (suspect.most < least) return null;
  const { alternative, loss: simulated, error } = compare(suspect, least);
  const loss = Math.sign(simulated) * Math.min(Math.abs(simulated), suspect.most);
  const grade = isFault ? FAULTS.find((fault) => loss >= LEAST[fault]) : -loss >= LEAST.good && 'good';
  if (!grade || Math.abs(simulated) < Math.max(least, NOISE * error)) return null;
  const idleTurns = suspect.idle?.turns ?? 0;
  return {
    kind,
    grade,
    seat,
    step,
    lastStep,
    played,
    alternative: alternative.commands,
    loss,
    error,
    idleTurns,
  };
}
