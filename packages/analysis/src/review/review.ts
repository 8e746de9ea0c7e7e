import { applyEntry, isStep, openingState, type GameRecord } from '@freehold/engine';
import { winningChances, type Chances } from '../chances/chances.ts';
import { misfitOf, type Misfit } from '../chances/misfit.ts';
import { findingOf, type Finding } from './findings.ts';
import { rollsOf, type Rolls } from './rolls.ts';
import { suspectsIn } from './suspects.ts';
import { swingsOf, turningPointsOf, type Swing, type TurningPoint } from './swings.ts';

/** A game's review, or as much of it as is ready. It is plain data. */
export interface Review {
  /** From 0 to 1, which is when it is whole. */
  readonly progress: number;
  readonly misfit: Misfit | null;
  /** By step, from step 0. */
  readonly chances: readonly Chances[];
  readonly turningPoints: readonly TurningPoint[];
  /** By seat. Both are empty until they are ready. */
  readonly swings: readonly Swing[];
  readonly rolls: readonly Rolls[];
  /** The costliest first, so the good decisions come last. */
  readonly findings: readonly Finding[];
}

/** The progress at which the chances are all known, and at which the decisions to simulate are. */
const [GRAPHED, SCREENED] = [0.1, 0.2];
const STEPS_BETWEEN_REPORTS = 2000;
const NOTHING_YET = { turningPoints: [], swings: [], rolls: [], findings: [] };

const costliestFirst = (one: Finding, other: Finding): number => other.loss - one.loss;

/**
 * Reviews a game that has money. It yields each fuller version of the review, the last of them whole, so a caller
 * cancels by not asking for more. The same record always gives the same review.
 */
export function* reviewsOf(record: GameRecord): Generator<Review, void> {
  const steps = record.entries.filter(isStep);
  const state = openingState(record.header);
  const chances = [winningChances(state)];
  const misfit = misfitOf(record.header.position);
  let review: Review = { progress: 0, misfit, chances, ...NOTHING_YET };
  const advance = (progress: number, parts: Partial<Review> = {}): Review =>
    (review = { ...review, progress, ...parts });

  for (const entry of record.entries) {
    applyEntry(state, entry);
    if (!isStep(entry)) continue;
    chances.push(winningChances(state));
    if (entry.step % STEPS_BETWEEN_REPORTS === 0)
      yield advance((GRAPHED * entry.step) / steps.length, { chances: [...chances] });
  }
  yield advance(GRAPHED, {
    chances,
    turningPoints: turningPointsOf(chances),
    swings: swingsOf(steps, chances),
  });
  yield advance(GRAPHED, { rolls: rollsOf(record) });

  const search = suspectsIn(record);
  let [reached, reported] = [search.next(), 0];
  for (; !reached.done; reached = search.next()) {
    if (reached.value - reported < STEPS_BETWEEN_REPORTS) continue;
    reported = reached.value;
    yield advance(GRAPHED + ((SCREENED - GRAPHED) * reported) / steps.length);
  }

  const suspects = reached.value;
  for (const [done, suspect] of suspects.entries()) {
    yield advance(SCREENED + ((1 - SCREENED) * done) / suspects.length);
    const finding = findingOf(suspect);
    if (finding) review = { ...review, findings: [...review.findings, finding].sort(costliestFirst) };
  }
  yield advance(1);
}
