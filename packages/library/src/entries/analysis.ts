// freehold/analysis: who is winning, and why a game was won.

export { review, winningChances } from '../analysis.ts';
export type { CostlyDecision, GameReview, GoodDecision, UnofferedTrade } from '@freehold/analysis';
