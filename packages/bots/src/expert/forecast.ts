import { bankStock, HOTEL, type GameState, type Money, type Seat } from '@freehold/engine';
import { THREE_HOUSES } from '../habits/groups.ts';
import type { Books, Estate } from './books.ts';
import type { Economy } from './economy.ts';
import type { Weights } from './tuning.ts';

/** The shares of the horizon that the forecast's steps take. Near rounds matter more, so they are cut finer. */
const STEPS = [0.1, 0.2, 0.3, 0.4];
const FOUR_HOUSES = HOTEL - 1;

/** Brings each account's income and buildings up to date, and returns the sum of the incomes. */
export function tally({ accounts, estates }: Books, state: GameState, seats: readonly Seat[]): Money {
  let total = 0;
  for (const seat of seats) {
    const account = accounts[seat];
    const isDrawn = state.rules.raisingMoney && account.funds < account.credit;
    account.income = account.looseIncome * (isDrawn ? Math.max(account.funds, 0) / (account.credit + 1) : 1);
    account.buildings = 0;
    total += account.income;
  }
  for (const estate of estates) {
    const income = incomeOf(estate);
    accounts[estate.owner].income += income;
    accounts[estate.owner].buildings += estate.level * estate.group.levelCost;
    total += income;
  }
  return total;
}

/**
 * Runs the books forward with every roll replaced by its average: players build what they can, pay each other rent,
 * and sell houses when they run dry. So a group counts for what its owner can build on it, and how soon.
 */
export function forecast(
  books: Books,
  state: GameState,
  economy: Economy,
  weights: Weights,
  seats: readonly Seat[], incomeNow: Money): void {
  let houses = bankStock(state, 'house');
  let total = incomeNow;
  for (const step of STEPS) {
    if (books.estates.length > 0) {
      houses = build(books, THREE_HOUSES, houses, weights.reserve, total);
      houses = build(books, state.rules.hotels === 0 ? FOUR_HOUSES : HOTEL, houses, weights.reserve, total);
      total = tally(books, state, seats);
    }
    const rounds = step * weights.horizon;
    for (const seat of seats) {
      const account = books.accounts[seat];
      const bills = total - account.income;
      const blow = 10 * bills + 1;
      const forcedSales = (weights.fragility * bills * blow) / (blow + Math.max(account.funds, 0));
      account.funds += rounds * (economy.wage + (seats.length - 1) * account.income - bills - forcedSales);
    }
    houses += sell(books);
  }
}

function incomeOf({ group: { incomes }, level, arrears }: Estate): Money {
  if (arrears > 0) return 0;
  const floor = Math.min(level | 0, HOTEL - 1);
  return incomes[floor] + (level - floor) * (incomes[floor + 1] - incomes[floor]);
}

/** Spends spare funds on levels up to `top`, and returns the houses left in the bank. */
function build(
  { accounts, estates }: Books,
  top: number,
  stock: number,
  reserve: number,
  total: Money,
): number {
  let houses = stock;
  for (const estate of estates) {
    if (estate.level >= top) continue;
    const account = accounts[estate.owner];
    const spare = account.funds - reserve * (total - account.income);
    if (spare <= 0) continue;
    const repaid = Math.min(spare, estate.arrears);
    const { levelCost, squares } = estate.group;
    const supply = estate.level + houses / squares.length;
    const level = Math.min(
      top,
      estate.level + (spare - repaid) / levelCost,
      supply >= FOUR_HOUSES ? top : supply,
    );
    account.funds -= repaid + (level - estate.level) * levelCost;
    houses -= (Math.min(level, FOUR_HOUSES) - Math.min(estate.level, FOUR_HOUSES)) * squares.length;
    estate.arrears -= repaid;
    estate.level = level;
  }
  return houses;
}

/** Covers overdrafts by selling levels at half price, the worst first, and returns the houses that this frees. */
function sell({ accounts, estates }: Books): number {
  let freed = 0;
  for (let place = estates.length - 1; place >= 0; place--) {
    const estate = estates[place];
    const account = accounts[estate.owner];
    if (account.funds >= 0) continue;
    const { levelCost, squares } = estate.group;
    const level = Math.max(estate.level + (2 * account.funds) / levelCost, 0);
    account.funds += ((estate.level - level) * levelCost) / 2;
    freed += (Math.min(estate.level, FOUR_HOUSES) - Math.min(level, FOUR_HOUSES)) * squares.length;
    estate.level = level;
  }
  return freed;
}
