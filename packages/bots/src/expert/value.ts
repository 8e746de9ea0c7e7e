import type { GameState, Money, Seat } from '@freehold/engine';
import { openBooks, type Books, type Holdings } from './books.ts';
import { economyOf, type Economy } from './economy.ts';
import { forecast, tally } from './forecast.ts';
import type { Tactics, Tuning, Weights } from './tuning.ts';

/** A position, with all that `expert` needs to think about it. */
export interface Outlook {
  readonly state: GameState;
  readonly economy: Economy;
  readonly weights: Weights;
  readonly tactics: Tactics;
  /** The players still in. */
  readonly seats: readonly Seat[];
}

/** Gets ready to think about a position. */
export function outlookOf(state: GameState, { weights, tactics }: Tuning): Outlook {
  const { raisingMoney, trading } = state.rules;
  const seats: Seat[] = [];
  for (let seat = 0; seat < state.players.length; seat++) if (!state.players[seat].bankrupt) seats.push(seat);
  return {
    state,
    economy: economyOf(state),
    weights: !raisingMoney ? weights.simple : trading ? weights.trading : weights.noTrading,
    tactics,
    seats,
  };
}

/** A copy of who owns what, to imagine changes on. */
export function holdingsOf({ owners, players }: GameState): { owners: Seat[]; cash: Money[] } {
  return { owners: owners.slice(), cash: players.map(({ cash }) => cash) };
}

/** By seat, a figure in proportion to the chance of winning; 0 for a player who is out. */
export function strengths(outlook: Outlook, holdings: Holdings): number[] {
  const { state, economy, weights, seats } = outlook;
  const books = openBooks(state, economy, weights, holdings);
  const incomeNow = tally(books, state, seats);
  weighHopes(outlook, books, incomeNow);
  const scores = holdings.cash.map(() => 0);
  const quietNow = quietOf(outlook, incomeNow);
  for (const seat of seats) {
    const wealth = Math.max(wealthOf(outlook, books, seat, quietNow), 0);
    scores[seat] = weights.now * Math.log(wealth / economy.unit + 1);
  }
  forecast(books, state, economy, weights, seats, incomeNow);
  const incomeLater = tally(books, state, seats);
  const quietLater = quietOf(outlook, incomeLater);
  let pool = 0;
  for (const seat of seats) pool += Math.abs(wealthOf(outlook, books, seat, quietLater));
  const spread = economy.unit + pool / seats.length + weights.blur * incomeLater;
  for (const seat of seats) {
    scores[seat] = Math.exp(
      scores[seat] + (weights.later * wealthOf(outlook, books, seat, quietLater)) / spread,
    );
  }
  return scores;
}

/** A player's odds of winning, as a logarithm. It is far nearer than the chance to a straight line in money. */
export function logOdds(figures: readonly number[], seat: Seat): number {
  let others = Number.MIN_VALUE;
  for (let rival = 0; rival < figures.length; rival++) if (rival !== seat) others += figures[rival];
  return Math.log(figures[seat] / others);
}

/** By seat, the chance of winning, by the position value alone. */
export function chancesIn(outlook: Outlook): number[] {
  const figures = strengths(outlook, holdingsOf(outlook.state));
  const total = figures.reduce((sum, figure) => sum + figure, 0);
  return figures.map((figure) => figure / total);
}

/** From 1 when nobody pays rent to 0 when rents dwarf the salary. */
function quietOf({ economy }: Outlook, income: Money): number {
  const wage = Math.max(economy.wage, economy.unit / 100);
  return wage / (wage + income);
}

/** Turns hopes into money. They are worth more to a player with funds, and less on a board that is built up. */
function weighHopes(outlook: Outlook, { accounts, unsold }: Books, income: Money): void {
  const { economy, weights, seats } = outlook;
  const heat = 1 + weights.hopeHeat * (1 / quietOf(outlook, income) - 1);
  for (const seat of seats) {
    const account = accounts[seat];
    const funds = Math.max(account.funds, 0);
    const means = funds / (funds + 5 * economy.unit);
    account.hopes *= ((seats.length - 1) * (1 + weights.hopeFunds * means)) / heat;
    account.hopes += weights.earlyFunds * unsold * means * 5 * economy.unit;
  }
}

function wealthOf(
  { weights, seats }: Outlook,
  { accounts, estates }: Books,
  seat: Seat,
  quiet: number,
): Money {
  const { funds, deeds, credit, buildings, income, hopes } = accounts[seat];
  const rounds = weights.income + weights.quietIncome * quiet;
  let wealth = funds + (deeds - credit) + weights.deeds * deeds + weights.buildings * buildings + hopes;
  for (const { owner, arrears } of estates) if (owner === seat) wealth -= arrears;
  return wealth + rounds * (seats.length - 1) * income;
}
