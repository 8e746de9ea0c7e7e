import { meanRoll, type Deed, type Money, type Rules } from '@freehold/engine';
import type { Move } from './chain.ts';

/** The visits that one square gets, summed in the ways that rent needs. */
export interface Traffic {
  landings: number;
  /** Landings that pay the usual rent, each counted as many times as a card multiplies it. */
  rents: number;
  /** The same, each also multiplied by the roll. */
  pips: number;
  /** The rent that cards set by a fresh roll, whatever the deed. */
  cardRent: Money;
}

/** The traffic of a board before anyone has moved. */
export function noTraffic(size: number): Traffic[] {
  return Array.from({ length: size }, () => ({ landings: 0, rents: 0, pips: 0, cardRent: 0 }));
}

/** Counts a move that is made `often` times. */
export function addMove(
  board: Traffic[],
  rules: Rules,
  { square, card, total }: Pick<Move, 'square' | 'card' | 'total'>,
  often: number,
): void {
  if (square === null) return;
  const traffic = board[square];
  traffic.landings += often;
  if (card?.diceMultiplier !== undefined) {
    traffic.cardRent += often * card.diceMultiplier * meanRoll(rules);
    return;
  }
  const rents = often * (card?.rentMultiplier ?? 1);
  traffic.rents += rents;
  traffic.pips += rents * total;
}

/** What that traffic pays on a deed whose rent, or for a utility whose multiplier, is `figure`. */
export function rentFrom(traffic: Traffic, kind: Deed['kind'], figure: number): Money {
  return figure * (kind === 'utility' ? traffic.pips : traffic.rents) + traffic.cardRent;
}
