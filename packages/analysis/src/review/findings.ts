import type { Command, Seat } from '@freehold/engine';
import { compare } from './continuations.ts';
import type { DecisionKind } from './decisions.ts';
import { gradeOf, leastFor, type Grade } from './grades.ts';
import type { Suspect } from './suspects.ts';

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

/** A figure within this many standard errors of nothing is noise. */
const NOISE = 3;

/** What continuations make of a suspect; `null` if they do not bear the suspicion out. */
export function findingOf(suspect: Suspect): Finding | null {
  const { kind, seat, step, lastStep, played } = suspect.decision;
  const [sign, least] = [Math.sign(suspect.loss), leastFor(suspect)];
  const { commands: alternative, loss: simulated, error } = compare(suspect, least);
  if (sign * simulated < Math.max(least, NOISE * error)) return null;
  const loss = sign * Math.min(sign * simulated, suspect.most);
  const [grade, idleTurns] = [gradeOf(loss), suspect.idle?.turns ?? 0];
  return { kind, grade, seat, step, lastStep, played, alternative, loss, error, idleTurns };
}
