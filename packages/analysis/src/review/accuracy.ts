import type { Seat } from '@freehold/engine';

/** What one decision cost its player, as fractions of a win. */
export interface Cost {
  readonly seat: Seat;
  /** The decision's first step. */
  readonly step: number;
  /** Against the best alternative; negative if that was the worse. */
  readonly loss: number;
  /** What the worst alternative would have cost beside it, or 0. */
  readonly saved: number;
}

/** How well one player decided. */
export interface Accuracy {
  /** A whole number from 0 to 100; `null` if they had no real decision. */
  readonly figure: number | null;
  /** How many real decisions they had. */
  readonly decisions: number;
}

/** A decision is real if its best and its worst choice are at least this far apart. */
const LEAST_STAKE = 0.0025;
/** Each such loss halves a decision's score. */
const HALVING_LOSS = 0.03;

/** A cost once continuations have measured the decision against one alternative. */
export function corrected(cost: Cost, loss: number): Cost {
  return loss > 0
    ? { ...cost, loss, saved: cost.loss > 0 ? cost.saved : 0 }
    : { ...cost, loss, saved: -loss };
}

/**
 * The mean score of a player's real decisions, each from 100 for the best move down towards 0. Each counts by the root
 * of its stake, so that many plain purchases do not hide the trade that lost the game.
 */
export function accuracyOf(costs: readonly Cost[]): Accuracy {
  let [decisions, scores, weights] = [0, 0, 0];
  for (const cost of costs) {
    const loss = Math.max(cost.loss, 0);
    const stake = loss + cost.saved;
    if (stake < LEAST_STAKE) continue;
    decisions++;
    weights += Math.sqrt(stake);
    scores += Math.sqrt(stake) * 100 * 0.5 ** (loss / HALVING_LOSS);
  }
  return { figure: decisions > 0 ? Math.round(scores / weights) : null, decisions };
}
