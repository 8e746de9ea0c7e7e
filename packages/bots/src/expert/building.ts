import {
  bankStock,
  HOTEL,
  interestOn,
  levelAbove,
  mortgageValue,
  nextBuilding,
  NOBODY,
  unmortgageCost,
  type GroupLayout,
  type Money,
  type Rules,
  type Seat,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { THREE_HOUSES } from '../habits/groups.ts';
import { isSpare, mortgageSpare, readyFunds } from '../habits/raising.ts';
import { onSquare } from '../moves.ts';
import { billsOf, shortfall, unsoldShare, visitsTo } from './exposure.ts';
import { bareIncome, lossIn } from './money.ts';
import type { Outlook } from './outlook.ts';
import { chancesIn } from './value.ts';

/** The rounds over which a mortgage's interest is spread. */
const MORTGAGE_ROUNDS = 5;

/** The first building of a run of them, and what the whole run gains in a round, net of its risks. */
interface Project {
  readonly site: SquareIndex;
  readonly gain: Money;
}

/**
 * Takes the next step of the best building project, if any pays: a mortgage to fund it, the lifting of one that is in
 * its way, or a building. It can build again next turn, so it weighs only the coming round's rent against its risk.
 */
export function develop(outlook: Outlook, seat: Seat): Move | null {
  const { state } = outlook;
  const groups = state.layout.streetGroups.filter(
    ({ index, squares }) =>
      state.groupOwners[index] === seat && squares.some((street) => state.levels[street] < HOTEL),
  );
  if (groups.length === 0) return null;
  const funds = readyFunds(state, seat);
  if (groups.every(({ squares }) => squares.every((street) => state.layout.houseCosts[street] > funds)))
    return null;
  const costOf = costOfSpending(outlook, seat, funds);
  const denial = denialOf(outlook, seat);
  let best: Project = { site: NOBODY, gain: 0 };
  for (const group of groups) {
    const project = bestProject(outlook, seat, group, { funds, costOf, denial });
    if (project.gain > best.gain) best = project;
  }
  return best.site === NOBODY ? null : firstStep(outlook, seat, best.site, denial > 0);
}

/** What it is worth in a round to keep one house from rivals: nothing, unless they want more than the bank has. */
export function denialOf({ state, economy, tactics }: Outlook, seat: Seat): Money {
  let wanted = 0;
  for (const { index, squares } of state.layout.streetGroups) {
    if (state.groupOwners[index] === NOBODY || state.groupOwners[index] === seat) continue;
    for (const street of squares) wanted += Math.max(state.rules.housesPerHotel - state.levels[street], 0);
  }
  return wanted > 0 && wanted >= bankStock(state, 'house') ? tactics.denial * economy.unit : 0;
}

function firstStep(outlook: Outlook, seat: Seat, site: SquareIndex, isShortage: boolean): Move {
  const { state } = outlook;
  const { layout, levels } = state;
  const mortgage = layout.groups[layout.groupOf[site]].squares.find((street) => state.mortgaged[street]);
  const cost = mortgage === undefined ? layout.houseCosts[site] : unmortgageCost(state, mortgage);
  if (state.players[seat].cash < cost) return mortgageSpare(state, seat, lossIn(outlook), 'funds-building');
  if (mortgage !== undefined) return onSquare('unmortgage', seat, mortgage, 'frees-group');
  if (levels[site] < THREE_HOUSES) return onSquare('build', seat, site, 'three-houses');
  const starves = isShortage && nextBuilding(state, site) === 'house';
  return onSquare('build', seat, site, starves ? 'starves-rivals' : 'raises-rent');
}

/** What it costs in a round to have spent a sum: idle cash's worth, mortgages, and the risk of selling houses. */
function costOfSpending(outlook: Outlook, seat: Seat, funds: Money): (spent: Money) => Money {
  const { state, tactics } = outlook;
  const bills = billsOf(outlook, seat, tactics.timing);
  const risk = shortfall(bills, funds);
  const standing = chancesIn(outlook)[seat] * outlook.seats.length;
  const aversion = tactics.riskAversion * standing ** tactics.boldness;
  const cashYield = tactics.cashYield + tactics.earlyCashYield * unsoldShare(outlook);
  const loans = state.players[seat].deeds
    .filter((deed) => isSpare(state, seat, deed))
    .map((deed) => ({
      sum: mortgageValue(state, deed),
      cost: bareIncome(outlook, deed) + interestOn(state, deed) / MORTGAGE_ROUNDS,
    }))
    .sort((one, other) => one.cost * other.sum - other.cost * one.sum);
  return (spent) => {
    let cost = cashYield * spent + aversion * (shortfall(bills, funds - spent) - risk);
    let short = spent - state.players[seat].cash;
    for (let loan = 0; short > 0; short -= loans[loan++].sum) cost += loans[loan].cost;
    return cost;
  };
}

interface Means {
  readonly funds: Money;
  readonly costOf: (spent: Money) => Money;
  readonly denial: Money;
}

/** Tries one more building after another, since the first houses earn little and only pay as steps to the third. */
function bestProject(
  outlook: Outlook,
  seat: Seat,
  { squares }: GroupLayout,
  { funds, costOf, denial }: Means,
): Project {
  const { state } = outlook;
  const { rules } = state;
  const streets = squares.map((square) => ({
    rules,
    square,
    level: state.levels[square],
    visits: visitsTo(outlook, seat, square),
    deed: state.board.squares[square] as Street,
  }));
  const stock = { house: bankStock(state, 'house'), hotel: bankStock(state, 'hotel') };
  let spent = squares.reduce(
    (sum, street) => sum + (state.mortgaged[street] ? unmortgageCost(state, street) : 0),
    0,
  );
  let [site, earned, gain] = [NOBODY, 0, 0];
  for (;;) {
    const next = streets.reduce((one, other) => (comesFirst(other, one, rules.evenBuilding) ? other : one));
    const building = next.level < rules.housesPerHotel ? 'house' : 'hotel';
    spent += next.deed.houseCost;
    if (next.level === HOTEL || stock[building]-- < 1 || spent > funds) return { site, gain };
    if (building === 'hotel') stock.house += rules.housesPerHotel;
    if (site === NOBODY) site = next.square;
    earned += riseOf(next) + (building === 'house' ? denial : -rules.housesPerHotel * denial);
    next.level = levelAbove(rules, next.level);
    gain = Math.max(gain, earned - costOf(spent));
  }
}

interface Plot {
  readonly rules: Rules;
  readonly level: number;
  readonly visits: number;
  readonly deed: Street;
}

function riseOf({ rules, level, visits, deed: { rents } }: Plot): Money {
  return level === HOTEL
    ? -Infinity
    : visits * (rents[levelAbove(rules, level)] - rents[level] * (level === 0 ? 2 : 1));
}

/** Where building need not be even, one street at a time goes to three houses. */
function comesFirst(one: Plot, other: Plot, evenly: boolean): boolean {
  if (evenly && one.level !== other.level) return one.level < other.level;
  if (one.level < THREE_HOUSES !== other.level < THREE_HOUSES) return one.level < other.level;
  return riseOf(one) > riseOf(other);
}
