import {
  applyEntry,
  isStep,
  openingState,
  type GameRecord,
  type GameState,
  type Step,
} from '@freehold/engine';
import { winningChances, type Chances } from '../chances/chances.ts';
import { misfitOf, type Misfit } from '../chances/misfit.ts';
import { quietMove } from '../chances/settle.ts';
import { keyOf } from './alternatives.ts';
import { accuracyOf, corrected, type Accuracy, type Cost } from './accuracy.ts';
import { rulingsOn, type Appeal } from './appeals.ts';
import type { Finding } from './findings.ts';
import type { MissedTrade } from './missed-trades.ts';
import { rollsOf, type Rolls } from './rolls.ts';
import { screen } from './screening.ts';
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
  /** The best first. */
  readonly missedTrades: readonly MissedTrade[];
  /** By seat. It is empty until the review is whole. */
  readonly accuracies: readonly Accuracy[];
}

/** The progress at which the chances are all known, and at which the decisions to simulate are. */
const [GRAPHED, SCREENED] = [0.1, 0.25];
const STEPS_BETWEEN_REPORTS = 2000;
const NOTHING_YET = {
  turningPoints: [],
  swings: [],
  rolls: [],
  findings: [],
  missedTrades: [],
  accuracies: [],
};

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

  let hasNote = false;
  for (const entry of record.entries) {
    const isForeseen = isStep(entry) && !hasNote && foresees(state, entry);
    hasNote = !isStep(entry);
    applyEntry(state, entry);
    if (!isStep(entry)) continue;
    chances.push(isForeseen ? chances[chances.length - 1] : winningChances(state));
    if (entry.step % STEPS_BETWEEN_REPORTS === 0)
      yield advance((GRAPHED * entry.step) / steps.length, { chances: [...chances] });
  }
  yield advance(GRAPHED, {
    chances,
    turningPoints: turningPointsOf(chances),
    swings: swingsOf(steps, chances),
  });
  yield advance(GRAPHED, { rolls: rollsOf(record) });

  const screening = screen(record);
  let [reached, reported] = [screening.next(), 0];
  for (; !reached.done; reached = screening.next()) {
    if ((reached.value - reported) * steps.length < STEPS_BETWEEN_REPORTS) continue;
    reported = reached.value;
    yield advance(GRAPHED + (SCREENED - GRAPHED) * reported);
  }
  yield advance(SCREENED);

  const { costs, dockets } = reached.value;
  const effort = dockets.reduce(
    (sum, { appeals }) => sum + appeals.reduce((all, one) => all + effortOf(one), 0),
    1,
  );
  let spent = 0;
  for (const docket of dockets) {
    for (const ruling of rulingsOn(docket)) {
      const { suspects, gaps, findings, missedTrade } = ruling;
      for (const {
        decision: { seat, step },
        idle,
      } of suspects)
        if (!idle) costs.set(step, corrected(costs.get(step) as Cost, gaps[seat].loss));
      spent += effortOf(ruling);
      yield advance(SCREENED + ((1 - SCREENED) * spent) / effort, {
        findings: [...review.findings, ...findings].sort(costliestFirst),
        missedTrades: review.missedTrades
          .concat(missedTrade ?? [])
          .sort((one, other) => other.gain - one.gain),
      });
    }
  }
  const all = [...costs.values()];
  const accuracies = state.players.map((_, seat) => accuracyOf(all.filter((cost) => cost.seat === seat)));
  yield advance(1, { accuracies });
}

/** The whole review of a game that has money. */
export function reviewOf(record: GameRecord): Review {
  let whole: Review | undefined;
  for (const review of reviewsOf(record)) whole = review;
  return whole as Review;
}

/** Whether a step is one that the chances before it already took for granted, so that they stand. */
function foresees(before: GameState, { command, facts }: Step): boolean {
  if (facts.some(({ type }) => type === 'rolled' || type === 'card-drawn')) return false;
  return keyOf([quietMove(before).command]) === keyOf([command]) && command.seat === before.wait?.seat;
}

/** Roughly how long an appeal takes, for the progress. */
function effortOf({ question }: Appeal): number {
  return question.trading ? 10 : 1;
}
