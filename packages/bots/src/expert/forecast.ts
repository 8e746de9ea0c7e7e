import { HOTEL, type Money } from '@freehold/engine';
import { THREE_HOUSES } from '../habits/groups.ts';
import type { Books, Estate } from './books.ts';
import type { Outlook } from './outlook.ts';

/** The shares of the horizon that the forecast's steps take. Near rounds matter more, so they are cut finer. */
const STEPS = [0.15, 0.3, 0.55];
const ONE_STEP = [1];

/** A rent that hurts is about this many turns' worth of a player's bills. */
const TURNS_IN_A_BLOW = 10;

/** Brings each account's income and estates up to date, and returns the sum of the incomes. */
export function tally({ state, seats }: Outlook, { accounts, estates }: Books): Money {
  let total = 0;
  for (let place = 0; place < seats.length; place++) {
    const account = accounts[seats[place]];
    const isDrawn = state.rules.raisingMoney && account.funds < account.credit;
    account.income = account.looseIncome * (isDrawn ? Math.max(account.funds, 0) / (account.credit + 1) : 1);
    account.buildings = account.arrears = account.unbuilt = 0;
    total += account.income;
  }
  for (let place = 0; place < estates.length; place++) {
    const estate = estates[place];
    const account = accounts[estate.owner];
    const income = incomeOf(estate);
    account.income += income;
    account.buildings += estate.level * estate.group.levelCost;
    account.arrears += estate.arrears;
    account.unbuilt += Math.max(1 - estate.level / THREE_HOUSES, 0) * estate.promise;
    total += income;
  }
  return total;
}

/** Has every player build what they can spare the funds for, and returns the sum of the incomes after that. */
export function invest(outlook: Outlook, books: Books, rents: Money): Money {
  if (books.estates.length === 0) return rents;
  const { state, weights } = outlook;
  const { hotels, housesPerHotel } = state.rules;
  build(books, THREE_HOUSES, weights.reserve, rents, housesPerHotel);
  build(books, hotels === 0 ? housesPerHotel : HOTEL, weights.reserve, rents, housesPerHotel);
  return tally(outlook, books);
}

/**
 * Runs the books forward with every roll replaced by its average: players pay each other rent, sell houses when they
 * run dry, and build what they can. So a group counts for what its owner can build on it, and how soon. It returns the
 * sum of the incomes at the end.
 */
export function forecast(outlook: Outlook, books: Books, rentsNow: Money): Money {
  const { economy, weights, seats } = outlook;
  const steps = books.estates.length > 0 ? STEPS : ONE_STEP;
  let rents = rentsNow;
  for (let step = 0; step < steps.length; step++) {
    const rounds = steps[step] * weights.horizon;
    for (let place = 0; place < seats.length; place++) {
      const account = books.accounts[seats[place]];
      const bills = rents - account.income;
      const blow = TURNS_IN_A_BLOW * bills + 1;
      const forcedSales = (weights.fragility * bills * blow) / (blow + Math.max(account.funds, 0));
      account.funds += rounds * (economy.wage + (seats.length - 1) * account.income - bills - forcedSales);
    }
    sell(books, outlook.state.rules.housesPerHotel);
    rents = books.estates.length > 0 ? invest(outlook, books, rents) : tally(outlook, books);
  }
  return rents;
}

function incomeOf({ group: { incomes }, level, arrears }: Estate): Money {
  if (arrears > 0) return 0;
  const floor = Math.min(level | 0, HOTEL - 1);
  return incomes[floor] + (level - floor) * (incomes[floor + 1] - incomes[floor]);
}

/** Spends spare funds on levels up to `aim`, while the bank has houses. */
function build(books: Books, aim: number, reserve: number, rents: Money, housesPerHotel: number): void {
  const { accounts, estates } = books;
  for (let place = 0; place < estates.length; place++) {
    const estate = estates[place];
    const account = accounts[estate.owner];
    const spare = account.funds - reserve * (rents - account.income);
    const top = Math.min(aim, estate.group.top);
    if (estate.level >= top || spare <= 0) continue;
    const repaid = Math.min(spare, estate.arrears);
    const { levelCost, squares } = estate.group;
    const supply = estate.level + books.houses / squares.length;
    const level = Math.min(
      estate.level + (spare - repaid) / levelCost,
      supply >= housesPerHotel ? top : Math.min(supply, top),
    );
    account.funds -= repaid + (level - estate.level) * levelCost;
    estate.arrears -= repaid;
    setLevel(books, estate, level, housesPerHotel);
  }
}

/** Covers overdrafts by selling levels at half price, the worst first. */
function sell(books: Books, housesPerHotel: number): void {
  const { accounts, estates } = books;
  for (let place = estates.length - 1; place >= 0; place--) {
    const estate = estates[place];
    const account = accounts[estate.owner];
    if (account.funds >= 0) continue;
    const level = Math.max(estate.level + (2 * account.funds) / estate.group.levelCost, 0);
    account.funds += ((estate.level - level) * estate.group.levelCost) / 2;
    setLevel(books, estate, level, housesPerHotel);
  }
}

function setLevel(books: Books, estate: Estate, level: number, housesPerHotel: number): void {
  books.houses -=
    (Math.min(level, housesPerHotel) - Math.min(estate.level, housesPerHotel)) * estate.group.squares.length;
  estate.level = level;
}
