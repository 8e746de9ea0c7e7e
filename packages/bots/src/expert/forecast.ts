import { bankStock, HOTEL, type Money } from '@freehold/engine';
import { THREE_HOUSES } from '../habits/groups.ts';
import type { Books, Estate } from './books.ts';
import type { Outlook } from './outlook.ts';

/** The shares of the horizon that the forecast's steps take. Near rounds matter more, so they are cut finer. */
const STEPS = [0.15, 0.3, 0.55];
const ONE_STEP = [1];
const FOUR_HOUSES = HOTEL - 1;
/** A rent that hurts is about this many turns' worth of a player's bills. */
const TURNS_IN_A_BLOW = 10;

/** Brings each account's income, buildings and arrears up to date, and returns the sum of the incomes. */
export function tally({ state, seats }: Outlook, { accounts, estates }: Books): Money {
  let total = 0;
  for (const seat of seats) {
    const account = accounts[seat];
    const isDrawn = state.rules.raisingMoney && account.funds < account.credit;
    account.income = account.looseIncome * (isDrawn ? Math.max(account.funds, 0) / (account.credit + 1) : 1);
    account.buildings = account.arrears = 0;
    total += account.income;
  }
  for (const estate of estates) {
    const account = accounts[estate.owner];
    const income = incomeOf(estate);
    account.income += income;
    account.buildings += estate.level * estate.group.levelCost;
    account.arrears += estate.arrears;
    total += income;
  }
  return total;
}

/**
 * Runs tallied books forward with every roll replaced by its average: players build what they can, pay each other rent,
 * and sell houses when they run dry. So a group counts for what its owner can build on it, and how soon.
 */
export function forecast(outlook: Outlook, books: Books, incomeNow: Money): void {
  const { state, economy, weights, seats } = outlook;
  const top = state.rules.hotels === 0 ? FOUR_HOUSES : HOTEL;
  const hasEstates = books.estates.length > 0;
  let houses = bankStock(state, 'house');
  let total = incomeNow;
  for (const step of hasEstates ? STEPS : ONE_STEP) {
    if (hasEstates) {
      houses = build(books, THREE_HOUSES, houses, weights.reserve, total);
      houses = build(books, top, houses, weights.reserve, total);
      total = tally(outlook, books);
    }
    const rounds = step * weights.horizon;
    for (const seat of seats) {
      const account = books.accounts[seat];
      const bills = total - account.income;
      const blow = TURNS_IN_A_BLOW * bills + 1;
      const forcedSales = (weights.fragility * bills * blow) / (blow + Math.max(account.funds, 0));
      account.funds += rounds * (economy.wage + (seats.length - 1) * account.income - bills - forcedSales);
    }
    houses += sell(books);
  }
}

function incomeOf({ group: { incomes }, level, arrears }: Estate): Money {
  if (arrears > 0) return 0;
  const floor = Math.min(level | 0, FOUR_HOUSES);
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
