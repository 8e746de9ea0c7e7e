import { buildsTo, HOTEL, type GameState, type Money } from '@freehold/engine';
import { THREE_HOUSES } from '../habits/groups.ts';
import { STAGES, type Ground } from './ground.ts';
import type { Ledger } from './standing.ts';

/** What a player is taken to keep from building: so many turns' bills, and a share of an average price. */
const RESERVE = { turns: 1.5, prices: 0.2 };
/** The rounds of average rolls between `soon` and `later`. */
const LATER_ROUNDS = 6;

/** Has everyone build what they can spare the funds for, and again after some rounds of average rolls. */
export function enterGrowth(ledger: Ledger, state: GameState, ground: Ground): void {
  const { standings, count } = ledger;
  const { houses } = ledger;
  for (let place = 0; place < count; place++) {
    standings[place].laterFunds = standings[place].funds;
    standings[place].laterIncome = standings[place].income;
  }
  buildAll(ledger, state, ground, true);
  const incomes = allIncomes(ledger);
  for (let place = 0; place < count; place++) {
    const standing = standings[place];
    standing.soonFunds = standing.laterFunds;
    standing.soonIncome = standing.laterIncome;
    standing.laterFunds += LATER_ROUNDS * (ground.economy.wage + count * standing.soonIncome - incomes);
  }
  buildAll(ledger, state, ground, false);
  ledger.houses = houses;
}

function allIncomes({ standings, count }: Ledger): Money {
  let sum = 0;
  for (let place = 0; place < count; place++) sum += standings[place].laterIncome;
  return sum;
}

/** Three houses everywhere come before more anywhere. A player who has run dry sells, the worst site first. */
function buildAll(ledger: Ledger, state: GameState, ground: Ground, isSoon: boolean): void {
  const { sites, economy } = ground;
  const { holders, levels, arrears, standings } = ledger;
  const { housesPerHotel, hotels } = state.rules;
  const incomes = allIncomes(ledger);
  for (let pass = 0; pass < 2; pass++) {
    const aim = pass === 0 ? THREE_HOUSES : hotels === 0 ? housesPerHotel : HOTEL;
    for (let index = 0; index < sites.length; index++) {
      if (holders[index] < 0) continue;
      const standing = standings[holders[index]];
      const { top, levelCost, squares } = sites[index];
      const bills = Math.max(incomes - standing.laterIncome, 0);
      const spare = standing.laterFunds - RESERVE.turns * bills - RESERVE.prices * economy.unit;
      if (spare <= 0 || levels[index] >= Math.min(aim, top)) continue;
      const repaid = Math.min(spare, arrears[index]);
      const supply = levels[index] + Math.max(ledger.houses, 0) / squares.length;
      const most = Math.min(aim, top, supply >= housesPerHotel ? top : supply);
      const level = Math.min(levels[index] + (spare - repaid) / levelCost, most);
      standing.laterFunds -= repaid + (level - levels[index]) * levelCost;
      arrears[index] -= repaid;
      if (arrears[index] === 0) moveTo(ledger, state, ground, index, level, isSoon);
    }
  }
  if (isSoon || !state.rules.raisingMoney) return;
  for (let index = sites.length - 1; index >= 0; index--) {
    if (holders[index] < 0 || levels[index] === 0) continue;
    const standing = standings[holders[index]];
    if (standing.laterFunds >= 0) continue;
    const level = Math.max(levels[index] + (2 * standing.laterFunds) / sites[index].levelCost, 0);
    standing.laterFunds += ((levels[index] - level) * sites[index].levelCost) / 2;
    moveTo(ledger, state, ground, index, level, false);
  }
}

/** Takes a site to an average level, which may be a fraction. Its streets keep their differences. */
function moveTo(
  ledger: Ledger,
  state: GameState,
  ground: Ground,
  index: number,
  level: number,
  isSoon: boolean,
): void {
  const { squares, top } = ground.sites[index];
  const { rules } = state;
  const before = ledger.levels[index];
  const standing = ledger.standings[ledger.holders[index]];
  let mean = 0;
  for (let place = 0; place < squares.length; place++)
    mean += buildsTo(rules, state.levels[squares[place]]) / squares.length;
  for (let place = 0; place < squares.length; place++) {
    const street = squares[place];
    const lead = buildsTo(rules, state.levels[street]) - mean;
    const rent = rentAt(ground, street, Math.min(level + lead, top));
    const was = isSoon ? ledger.soonRents[street] : rentAt(ground, street, Math.min(before + lead, top));
    standing.laterIncome += (rent - was) * ground.landings[street];
    if (isSoon) ledger.soonRents[street] = rent;
  }
  ledger.houses -=
    (Math.min(level, rules.housesPerHotel) - Math.min(before, rules.housesPerHotel)) * squares.length;
  ledger.levels[index] = level;
}

function rentAt({ rents }: Ground, street: number, builds: number): Money {
  const floor = builds > 0 ? builds | 0 : 0;
  const at = street * STAGES + floor;
  return rents[at] + (builds > 0 ? builds - floor : 0) * (rents[at + 1] - rents[at]);
}
