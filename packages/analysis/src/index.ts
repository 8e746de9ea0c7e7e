export {
  effectOfPurchase,
  effectsOfTrade,
  usualRent,
  worstRent,
  type Effect,
  type HoldingChange,
} from './effects.ts';
export { comparisonOf, USUAL_GAMES, type Comparison, type Start } from './comparison/comparison.ts';
export type { Difference, Estimate, Verdict } from './comparison/estimates.ts';
export { findingsOf, type Findings, type Measures, type VariantFindings } from './comparison/findings.ts';
export { playComparison, playExpertGames, type ComparisonRun } from './comparison/play-comparison.ts';
export { emptyTotals, sumOfTotals, type Totals } from './comparison/totals.ts';
export type { Interval } from './simulation/intervals.ts';
export { roundAtShare, roundFigureFrom } from './simulation/lengths.ts';
export type { Outcome } from './simulation/outcome.ts';
export { firstGames, playGames, type Hooks } from './simulation/play-games.ts';
export { simulationFrom, simulationOf, type Simulation } from './simulation/simulation.ts';
export { summaryOf, type Summary, type WinRate } from './simulation/summary.ts';
export { sumOfTallies, type Tally } from './simulation/tally.ts';
export { GROUP_TOLERANCE, trialsOf, type GroupTrial, type Trial } from './simulation/trial.ts';
export { chancesAfter, winningChances, type Chances } from './chances/chances.ts';
export { stateAfter } from './chances/settle.ts';
export type { Misfit } from './chances/misfit.ts';
export { GAMBLES, glanceAt, type Branch } from './review/branches.ts';
export type { DecisionKind } from './review/decisions.ts';
export type { Finding } from './review/findings.ts';
export type { Grade } from './review/grades.ts';
export type { Accuracy } from './review/accuracy.ts';
export type { MissedTrade } from './review/missed-trades.ts';
export * from './review/review-json.ts';
export { reviewOf, reviewsOf, type Review } from './review/review.ts';
export type { Rolls } from './review/rolls.ts';
export type { Swing, TurningPoint } from './review/swings.ts';
