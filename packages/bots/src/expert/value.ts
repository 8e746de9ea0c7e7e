import type { Money, Seat } from '@freehold/engine';
import { booksAfter, type Account, type Receipt } from './books.ts';
import { forecast, invest, tally } from './forecast.ts';
import type { Outlook } from './outlook.ts';

/** What a player must be able to raise, in average prices, to have half the means to make something of their deeds. */
const AMPLE_FUNDS = 5;

/**
 * By seat, a figure in proportion to the chance of winning after some receipts; 0 for a player who is out. It weighs
 * each player's wealth once they have built what they can, and again at the end of a forecast.
 */
export function strengths(outlook: Outlook, receipts: readonly Receipt[]): number[] {
  const { state, economy, weights, seats } = outlook;
  const books = booksAfter(outlook, receipts);
  const unsold = books.unsold / (economy.unit * Math.max(state.layout.deeds.length, 1));
  const { accounts } = books;
  const incomeNow = invest(outlook, books, tally(outlook, books));
  for (let place = 0; place < seats.length; place++) {
    const account = accounts[seats[place]];
    appraise(outlook, account, incomeNow, unsold);
    account.wealthNow = account.wealth;
  }
  const incomeLater = forecast(outlook, books, incomeNow);
  let pool = 0;
  for (let place = 0; place < seats.length; place++) {
    const account = accounts[seats[place]];
    appraise(outlook, account, incomeLater, unsold);
    pool += Math.abs(account.wealth);
  }
  const spread = economy.unit + pool / seats.length + weights.blur * incomeLater;
  const figures: number[] = [];
  for (let seat = 0; seat < state.players.length; seat++) {
    const now = weights.now * Math.log(Math.max(accounts[seat].wealthNow, 0) / economy.unit + 1);
    const later = (weights.later * accounts[seat].wealth) / spread;
    figures.push(state.players[seat].bankrupt ? 0 : Math.exp(now + later));
  }
  return figures;
}

/** A player's odds of winning, as a logarithm. It is far nearer than the chance to a straight line in money. */
export function logOdds(figures: readonly number[], seat: Seat): number {
  let others = Number.MIN_VALUE;
  for (let rival = 0; rival < figures.length; rival++) if (rival !== seat) others += figures[rival];
  return Math.log(figures[seat] / others);
}

/** By seat, the chance of winning, by the position value alone. */
export function chancesIn(outlook: Outlook): number[] {
  const figures = strengths(outlook, []);
  const total = figures.reduce((sum, figure) => sum + figure, 0);
  return figures.map((figure) => figure / total);
}

/**
 * Works out an account's wealth, when all players' incomes come to `rents`. Income counts for longer on a quiet board. Hopes
 * count for more to a player with funds, and for less on a board that is built up.
 */
function appraise(
  { economy, weights, seats }: Outlook,
  account: Account,
  rents: Money,
  unsold: number,
): void {
  const { funds, deeds, credit, buildings, arrears, income, hopes, unbuilt } = account;
  const heat = rents / Math.max(economy.wage, economy.unit / 100);
  const ample = AMPLE_FUNDS * economy.unit;
  const raisable = funds - arrears + (deeds - credit) + buildings / 2;
  const means = raisable > 0 ? raisable / (raisable + ample) : 0;
  const assets = raisable + weights.deeds * deeds + weights.buildings * buildings;
  const earnings = (weights.income + weights.quietIncome / (1 + heat * heat)) * income;
  const promise = hopes + weights.unbuilt * unbuilt;
  const glut = promise / (weights.hopeGlut * economy.usualIncome + Number.MIN_VALUE);
  const prospects =
    (weights.hopes * promise * (1 + weights.hopeFunds * means)) / (1 + weights.hopeHeat * heat + glut);
  account.wealth =
    assets + (seats.length - 1) * (earnings + prospects) + weights.earlyFunds * unsold * means * ample;
}
