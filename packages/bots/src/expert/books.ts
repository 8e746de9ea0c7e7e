import {
  bankStock,
  buildsTo,
  NOBODY,
  RULE_SETS,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { GroupEconomy } from '../habits/economy.ts';
import { countOf } from '../habits/groups.ts';
import { hopeOf, promiseOf, vetoOver } from './hopes.ts';
import type { Outlook } from './outlook.ts';

/** What one player comes by in a position that is only imagined. The deeds keep their mortgages. */
export interface Receipt {
  readonly seat: Seat;
  readonly deeds: readonly SquareIndex[];
  readonly cash: Money;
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
  /** What their chances of further groups and houses are worth, in rounds of income. */
  hopes = 0;
  income = 0;
  /** The cost of their buildings. */
  buildings = 0;
  /** What it would cost to lift the mortgages on their whole groups. */
  arrears = 0;
  /** The promise of their whole groups that is still to be built. */
  unbuilt = 0;
  /** All of that in money. */
  wealth = 0;
  /** Their wealth before the forecast. */
  wealthNow = 0;
}

/** A whole colour group. Its `level` is how often its streets were built on, on average, so it may be a fraction. */
export interface Estate {
  readonly group: GroupEconomy;
  readonly owner: Seat;
  readonly promise: Money;
  level: number;
  /** What it would cost to lift its mortgages. */
  arrears: Money;
}

/** A position as the forecast works on it. */
export interface Books {
  readonly accounts: readonly Account[];
  /** Those that repay building soonest come first. */
  estates: Estate[];
  /** The list prices of the deeds that the bank has yet to sell. */
  unsold: Money;
  /** The houses in the bank. */
  houses: number;
}

const INTEREST = 0.1;

// A trade is priced by valuing dozens of positions. So the real one is entered once for each outlook, and each
// imagined one is a copy of it in which only the groups that changed are entered again.
const real = emptyBooks();
const imagined = emptyBooks();
const BLANK = new Account();
let entered: Outlook | null = null;
let owners: Seat[] = [];

/** The books of the position as it would be after some receipts. They are good until the next call. */
export function booksAfter(outlook: Outlook, receipts: readonly Receipt[]): Books {
  if (entered !== outlook) enterPosition(outlook);
  const { state, economy, seats } = outlook;
  for (const seat of seats) copy(real.accounts[seat], imagined.accounts[seat]);
  imagined.unsold = real.unsold;
  imagined.houses = bankStock(state, 'house');
  imagined.estates = real.estates.map(({ group, owner, promise, level, arrears }) => ({
    group,
    owner,
    promise,
    level,
    arrears,
  }));
  for (const { seat, deeds, cash } of receipts) {
    imagined.accounts[seat].funds += cash;
    for (let place = 0; place < deeds.length;) {
      const group = economy.groups[state.layout.groupOf[deeds[place]]];
      enterGroup(imagined, outlook, group, -1);
      while (group.squares.includes(deeds[place])) owners[deeds[place++]] = seat;
      enterGroup(imagined, outlook, group, 1);
    }
  }
  for (const { deeds } of receipts) for (const deed of deeds) owners[deed] = state.owners[deed];
  return imagined;
}

function enterPosition(outlook: Outlook): void {
  const { state, economy, seats } = outlook;
  entered = outlook;
  owners = state.owners.slice();
  for (const seat of seats) {
    copy(BLANK, real.accounts[seat]);
    real.accounts[seat].funds = state.players[seat].cash;
  }
  real.estates = [];
  real.unsold = 0;
  for (const group of economy.groups) enterGroup(real, outlook, group, 1);
}

/** Adds a group to the books or, with a `sign` of -1, takes it out. */
function enterGroup(books: Books, outlook: Outlook, group: GroupEconomy, sign: number): void {
  const { squares, kind } = group;
  const owner = owners[squares[0]];
  if (kind === 'street' && outlook.viewer !== NOBODY && countOf(owners, squares, outlook.viewer) > 0)
    books.accounts[outlook.viewer].hopes += sign * vetoOver(outlook, owners, group);
  const mayBeEstate = kind === 'street' && outlook.state.rules.wholeGroups && owner !== NOBODY;
  if (mayBeEstate && countOf(owners, squares, owner) === squares.length)
    enterEstate(books, outlook, group, sign);
  else for (const deed of squares) enterLooseDeed(books, outlook, group, deed, sign);
}

function enterEstate(
  { accounts, estates }: Books,
  outlook: Outlook,
  group: GroupEconomy,
  sign: number,
): void {
  const { layout, levels, mortgaged, rules } = outlook.state;
  const owner = owners[group.squares[0]];
  let level = 0;
  let arrears = 0;
  for (const street of group.squares) {
    const value = layout.prices[street] / 2;
    accounts[owner].deeds += sign * value;
    level += buildsTo(rules, levels[street]) / group.squares.length;
    if (mortgaged[street]) arrears += value * (1 + INTEREST);
  }
  let place = 0;
  while (place < estates.length && estates[place].group.rank < group.rank) place++;
  if (sign > 0)
    estates.splice(place, 0, { group, owner, promise: promiseOf(outlook, group), level, arrears });
  else estates.splice(place, 1);
}

function enterLooseDeed(
  books: Books,
  outlook: Outlook,
  group: GroupEconomy,
  deed: SquareIndex,
  sign: number,
): void {
  const { state, economy, weights } = outlook;
  const { layout, levels, mortgaged, rules } = state;
  const owner = owners[deed];
  if (owner === NOBODY) {
    books.unsold += sign * layout.prices[deed];
    return;
  }
  const account = books.accounts[owner];
  const value = (sign * layout.prices[deed]) / 2;
  const stages = economy.stages[deed];
  account.deeds += value;
  if (rules.mortgages) account.credit += value;
  if (rules.raisingMoney && rules.mortgages) account.funds += mortgaged[deed] ? -INTEREST * value : value;
  if (group.kind !== 'street') {
    account.looseIncome += sign * stages[countOf(owners, group.squares, owner) - 1];
    account.hopes += sign * weights.set * stages[stages.length - 1];
  } else if (rules.wholeGroups) {
    account.looseIncome += sign * economy.alone[deed];
    account.hopes += sign * promiseOf(outlook, group) * hopeOf(weights, owners, group.squares, owner);
  } else {
    account.looseIncome += sign * stages[levels[deed]];
    account.hopes += sign * weights.unbuilt * (stages[rules.topLevel] - stages[levels[deed]]);
  }
}

function emptyBooks(): Books {
  const accounts = Array.from({ length: RULE_SETS.classic.maxPlayers }, () => new Account());
  return { accounts, estates: [], unsold: 0, houses: 0 };
}

function copy(from: Account, to: Account): void {
  to.funds = from.funds;
  to.deeds = from.deeds;
  to.credit = from.credit;
  to.looseIncome = from.looseIncome;
  to.hopes = from.hopes;
}
