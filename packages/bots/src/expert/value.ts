import type { Money, Seat } from '@freehold/engine';
import { booksAfter, type Account, type Receipt } from './books.ts';
import { forecast, tally } from './forecast.ts';
import type { Outlook } from './outlook.ts';

/** The funds, in average prices, at which a player has half the means to make something of their deeds. */
const AMPLE_FUNDS = 5;
/** No score is further from 0 than this, so that no chance is ever exactly 0 or 1. */
const WIDEST_SCORE = 200;

/**
 * By seat, a figure in proportion to the chance of winning after some receipts; 0 for a player who is out. It weighs
 * each player's wealth now, and at the end of a forecast.
 */
export function strengths(outlook: Outlook, receipts: readonly Receipt[]): number[] {
  const { state, economy, weights, seats } = outlook;
  const books = booksAfter(outlook, receipts);
  const unsold = books.unsold / (economy.unit * Math.max(state.layout.deeds.length, 1));
  const figures = new Array<number>(state.players.length).fill(0);
  const incomeNow = tally(outlook, books);
  for (const seat of seats) figures[seat] = wealthOf(outlook, books.accounts[seat], incomeNow, unsold);
  forecast(outlook, books, incomeNow);
  const incomeLater = tally(outlook, books);
  let pool = 0;
  for (const seat of seats) {
    const account = books.accounts[seat];
    account.wealth = wealthOf(outlook, account, incomeLater, unsold);
    pool += Math.abs(account.wealth);
  }
  const spread = economy.unit + pool / seats.length + weights.blur * incomeLater;
  for (const seat of seats) {
    const now = weights.now * Math.log(Math.max(figures[seat], 0) / economy.unit + 1);
    figures[seat] = Math.exp(Math.min(now + (weights.later * books.accounts[seat].wealth) / spread, WIDEST_SCORE));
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
 * An account in money, when all players' incomes come to `rents`. Income counts for longer on a quiet board. Hopes
 * count for more to a player with funds, and for less on a board that is built up.
 */
function wealthOf({ economy, weights, seats }: Outlook, account: Account, rents: Money, unsold: number): Money {
  const { funds, deeds, credit, buildings, arrears, income, hopes } = account;
  const heat = rents / Math.max(economy.wage, economy.unit / 100);
  const ample = AMPLE_FUNDS * economy.unit;
  const means = funds > 0 ? funds / (funds + ample) : 0;
  const assets = funds - arrears + (deeds - credit) + weights.deeds * deeds + weights.buildings * buildings;
  const earnings = (weights.income + weights.quietIncome / (1 + heat * heat)) * income;
  const prospects = (weights.hopes * hopes * (1 + weights.hopeFunds * means)) / (1 + weights.hopeHeat * heat);
  return assets + (seats.length - 1) * (earnings + prospects) + weights.earlyFunds * unsold * means * ample;
}
