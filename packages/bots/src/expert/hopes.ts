import { NOBODY, type Money, type Seat, type SquareIndex } from '@freehold/engine';
import { countOf, THREE_HOUSES } from '../habits/groups.ts';
import type { GroupEconomy } from '../habits/economy.ts';
import type { Outlook } from './outlook.ts';
import type { Weights } from './tuning.ts';

/** What makes a colour group worth wanting: its income at three houses, marked down if those are dear. */
export function promiseOf({ economy, weights }: Outlook, { incomes, levelCost }: GroupEconomy): Money {
  const usualIncome = economy.usualYield * THREE_HOUSES * levelCost;
  const income = incomes[THREE_HOUSES];
  return (income * income) / (income + weights.hopeCost * usualIncome + Number.MIN_VALUE);
}

/** The rounds of a split group's promise that each street in it is worth to one of its owners. */
export function hopeOf(
  weights: Weights,
  owners: readonly Seat[],
  squares: readonly SquareIndex[],
  owner: Seat,
): number {
  const held = countOf(owners, squares, owner);
  const unsold = countOf(owners, squares, NOBODY);
  const lacking = squares.length - held;
  if (lacking === unsold) return lacking === 1 ? weights.oneToBuy / held : weights.moreToBuy;
  if (unsold > 0) return weights.contested;
  if (lacking === 1)
    return held === 1 ? (weights.oneToTrade + weights.blocker) / 2 : weights.oneToTrade / held;
  const rival = owners[squares[0]] === owner ? owners[squares[1]] : owners[squares[0]];
  return countOf(owners, squares, rival) === squares.length - 1 ? weights.blocker : weights.share;
}

/**
 * What it is worth to the viewer to hold any street of a group. Rivals may sell to each other for a song, so the only
 * group that is sure not to be built against it is one that it has a street of.
 */
export function vetoOver(outlook: Outlook, owners: readonly Seat[], group: GroupEconomy): Money {
  const { squares } = group;
  const sold = 1 - countOf(owners, squares, NOBODY) / squares.length;
  return outlook.weights.veto * sold * (promiseOf(outlook, group) + outlook.economy.usualIncome);
}
