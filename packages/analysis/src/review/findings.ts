import type { Command, Seat } from '@freehold/engine';
import { isAsExpert } from './alternatives.ts';
import type { Gap } from './continuations.ts';
import type { DecisionKind } from './decisions.ts';
import { gradeOf, LEAST, type Grade } from './grades.ts';
import { isDeal, isVenture, type Suspect } from './suspects.ts';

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

/** It takes this much to condemn a trade, where every figure is rough, or a move that `expert` would make too. */
const LEAST_IF_ARGUABLE = 0.025;

/** What is to be said of a suspect, once continuations have measured it; `null` if nothing stands out. */
export function findingOf({ decision, foil, idle, loss: suspected }: Suspect, gap: Gap): Finding | null {
  const { kind, seat, step, lastStep, played } = decision;
  const { loss, error } = gap;
  const isOverturned = loss * suspected < 0 && !isDeal(decision);
  const isArguable = kind === 'trade' || isAsExpert(decision);
  const standsOut =
    loss < 0
      ? -loss >= LEAST.good && isVenture(decision)
      : loss >= (isArguable ? LEAST_IF_ARGUABLE : LEAST.inaccuracy);
  if (isOverturned || !standsOut || !gap.isClear) return null;
  const [grade, idleTurns] = [gradeOf(loss), idle?.turns ?? 0];
  return { kind, grade, seat, step, lastStep, played, alternative: foil.commands, loss, error, idleTurns };
}
