import { NOBODY, RULE_SETS, type GameState, type Money, type Seat } from '@freehold/engine';
import { THREE_HOUSES } from '../habits/groups.ts';
import type { Economy, GroupEconomy } from './economy.ts';
import type { Weights } from './tuning.ts';

/** Who owns what, in a position that may only be imagined. Levels and mortgages are those of the real one. */
export interface Holdings {
  readonly owners: readonly Seat[];
  readonly cash: readonly Money[];
}

/** One player's affairs, boiled down. Incomes are from one rival in one turn. */
export class Account {
  /** Cash, and what mortgaging loose deeds would add. */
  funds = 0;
  /** The mortgage value of all their deeds. */
  deeds = 0;
  /** The mortgage value of their loose deeds, whether drawn or not. */
  credit = 0;
  /** What their loose deeds earn with no mortgage on them. */
  looseIncome = 0;
  /** What their chances of further groups are worth, in rounds of income. */
  hopes = 0;
  income = 0;
  /** The cost of their buildings. */
  buildings = 0;
}

/** A whole colour group. Its `level` is the average of its streets, so it may be a fraction. */
export interface Estate {
  group: GroupEconomy;
  owner: Seat;
  level: number;
  /** What it would cost to lift its mortgages. */
  arrears: Money;
}

/** A position as the forecast works on it. */
export interface Books {
  readonly accounts: readonly Account[];
  /** Those that repay building soonest come first. */
  estates: Estate[];
  /** The share of the board, by price, that the bank has yet to sell. */
  unsold: number;
}

const INTEREST = 0.1;

/** A trade is priced by valuing dozens of positions, so one set of books is used again and again. */
const books: Books = {
  accounts: Array.from({ length: RULE_SETS.classic.maxPlayers }, () => new Account()),
  estates: [],
  unsold: 0,
};

/** Draws up the books of a position. They are good until the next call. */
export function openBooks(
  state: GameState,
  economy: Economy,
  weights: Weights,
  { owners, cash }: Holdings,
): Books {
  for (let seat = 0; seat < cash.length; seat++) {
    const account = books.accounts[seat];
    account.funds = cash[seat];
    account.deeds = account.credit = account.looseIncome = account.hopes = 0;
  }
  books.estates = [];
  books.unsold = 0;
  for (const group of economy.groups) {
    const { squares } = group;
    const owner = owners[squares[0]];
    const isEstate = group.kind === 'street' && state.rules.wholeGroups && owner !== NOBODY;
    if (isEstate && countOf(owners, squares, owner) === squares.length) enterEstate(state, group, owner);
    else enterLooseDeeds(state, economy, weights, group, owners);
  }
  books.unsold /= economy.unit * Math.max(state.layout.deeds.length, 1);
  return books;
}

function enterEstate({ layout, levels, mortgaged }: GameState, group: GroupEconomy, owner: Seat): void {
  let built = 0;
  let arrears = 0;
  for (const street of group.squares) {
    const value = layout.prices[street] / 2;
    books.accounts[owner].deeds += value;
    built += levels[street];
    if (mortgaged[street]) arrears += value * (1 + INTEREST);
  }
  books.estates.push({ group, owner, level: built / group.squares.length, arrears });
}

function enterLooseDeeds(
  { layout, levels, mortgaged, rules }: GameState,
  { alone, stages, usualYield }: Economy,
  weights: Weights,
  { squares, kind, incomes, levelCost }: GroupEconomy,
  owners: readonly Seat[],
): void {
  const unsold = countOf(owners, squares, NOBODY);
  for (const deed of squares) {
    const owner = owners[deed];
    if (owner === NOBODY) {
      books.unsold += layout.prices[deed];
      continue;
    }
    const account = books.accounts[owner];
    const value = layout.prices[deed] / 2;
    const held = countOf(owners, squares, owner);
    account.deeds += value;
    account.credit += value;
    if (rules.raisingMoney) account.funds += mortgaged[deed] ? -INTEREST * value : value;
    if (kind !== 'street') {
      account.looseIncome += stages[deed][held - 1];
    } else if (rules.wholeGroups) {
      const promise = incomes[THREE_HOUSES] - weights.hopeCost * usualYield * THREE_HOUSES * levelCost;
      account.looseIncome += alone[deed];
      account.hopes += Math.max(promise, 0) * hopeOf(weights, owners, squares, owner, held, unsold);
    } else {
      account.looseIncome += stages[deed][levels[deed]];
      account.hopes += weights.share * (stages[deed][rules.topLevel] - stages[deed][levels[deed]]);
    }
  }
}

/** The part that one street plays in its owner's hopes for a group. */
function hopeOf(
  weights: Weights,
  owners: readonly Seat[],
  squares: readonly number[],
  owner: Seat,
  held: number,
  unsold: number,
): number {
  const lacking = squares.length - held;
  if (lacking === unsold) return lacking === 1 ? weights.oneToBuy / held : weights.moreToBuy;
  if (lacking === 1)
    return held === 1 ? (weights.oneToTrade + weights.blocker) / 2 : weights.oneToTrade / held;
  const rival = owners[squares[0]] === owner ? owners[squares[1]] : owners[squares[0]];
  return unsold === 0 && countOf(owners, squares, rival) === squares.length - 1
    ? weights.blocker
    : weights.share;
}

function countOf(owners: readonly Seat[], squares: readonly number[], seat: Seat): number {
  let count = 0;
  for (let place = 0; place < squares.length; place++) if (owners[squares[place]] === seat) count++;
  return count;
}
