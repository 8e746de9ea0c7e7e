import { hasPot, JAIL_ROLLS, type GameState } from '@freehold/engine';
import { groundOf, type Ground } from './ground.ts';
import { enterGrowth } from './growth.ts';
import { enterHoldings } from './holdings.ts';
import { enterHopes } from './hopes.ts';
import { Ledger, SPLIT_COUNT, type Standing } from './standing.ts';
import { enterTraffic } from './traffic.ts';

/** How many figures describe one player. */
export const FEATURES = 90;

/** A race to a round limit that is further off than this is taken to be this long. */
const LONGEST_RACE = 300;

/** What all players have together. */
const table = { worth: 0.5, income: 0.5, soon: 0.5, later: 0.5 };
const ledger = new Ledger();
let figures: Float32Array = new Float32Array(0);
let written = 0;

/**
 * Describes a position as `FEATURES` figures for each player still in, from the one whose turn it is. Money is in
 * average prices, so that any board will do. The ledger that it gives is good until the next call.
 *
 * It reads cash, pieces, owners, levels, mortgages and the turn, and none of the state's lists and counts of those. So a
 * search need not keep them up in a position that it imagines.
 */
export function describe(state: GameState, into: Float32Array): Ledger {
  const ground = groundOf(state);
  ledger.open(state);
  enterHoldings(ledger, state, ground);
  enterGrowth(ledger, state, ground);
  enterHopes(ledger, state, ground);
  enterTraffic(ledger, state, ground);
  addUp();
  figures = into;
  written = 0;
  for (let place = 0; place < ledger.count; place++) {
    const standing = ledger.standings[place];
    putMeans(standing, ground);
    putIncomes(standing, ground);
    putWay(standing, ground);
    putHopes(standing, ground);
    putTurn(state, standing, place);
    putRace(state, standing, ground);
    putRules(state, ground);
  }
  return ledger;
}

function addUp(): void {
  table.worth = table.income = table.soon = table.later = 0;
  for (let place = 0; place < ledger.count; place++) {
    const { worth, income, soonIncome, laterIncome } = ledger.standings[place];
    table.worth += worth;
    table.income += income;
    table.soon += soonIncome;
    table.later += laterIncome;
  }
}

function put(figure: number): void {
  figures[written++] = figure;
}

/** Squeezes an amount to between -1 and 1, with `half` at one half. */
function squeeze(amount: number, half: number): void {
  figures[written++] = amount / (Math.abs(amount) + half);
}

/** A player's part of a sum against an even part, as a logarithm. `floor` steadies it where both are small. */
function putShare(own: number, all: number, floor: number): void {
  put(Math.log((Math.max(own, 0) + floor) / (Math.max(all, 0) / ledger.count + floor)));
}

function putMeans(standing: Standing, { economy: { unit } }: Ground): void {
  squeeze(standing.funds, 2 * unit);
  squeeze(standing.funds, 10 * unit);
  squeeze(standing.raisable, 4 * unit);
  squeeze(standing.raisable, 25 * unit);
  squeeze(standing.soonFunds, 3 * unit);
  squeeze(standing.laterFunds, 5 * unit);
  squeeze(standing.land, 12 * unit);
  squeeze(standing.buildings, 10 * unit);
  squeeze(standing.loans, 5 * unit);
  squeeze(standing.arrears, 2 * unit);
  squeeze(standing.outlay, 8 * unit);
  squeeze(standing.houses, 16);
  squeeze(standing.wholeGroups, 2);
  putShare(standing.worth, table.worth, unit);
}

function putIncomes(standing: Standing, { economy: { unit, wage } }: Ground): void {
  const { income, soonIncome, laterIncome } = standing;
  const { count } = ledger;
  squeeze(standing.looseIncome, unit / 5);
  squeeze(standing.setIncome, unit / 5);
  squeeze(income, unit / 4);
  squeeze(soonIncome, unit / 8);
  squeeze(soonIncome, unit);
  squeeze(laterIncome, unit / 2);
  squeeze(standing.developed, unit / 2);
  squeeze(standing.full, unit);
  squeeze(standing.dearestRent, 4 * unit);
  squeeze(table.income - income, unit / 2);
  squeeze(table.soon - soonIncome, unit / 2);
  squeeze(count * income - table.income, unit / 16);
  squeeze(wage + count * soonIncome - table.soon, unit / 2);
  squeeze(wage + count * laterIncome - table.later, unit);
  putShare(soonIncome, table.soon, unit / 20);
  putShare(laterIncome, table.later, unit / 20);
}

function putWay(standing: Standing, { economy: { unit } }: Ground): void {
  const bills = table.soon - standing.soonIncome;
  const takings = (ledger.count - 1) * standing.soonIncome;
  squeeze(standing.nextBill - bills, 2 * unit);
  squeeze(standing.nextTakings - takings, 2 * unit);
  squeeze(standing.laterBill - 2 * bills, 2 * unit);
  squeeze(standing.laterTakings - 2 * takings, 2 * unit);
  squeeze(standing.nextShortfall, unit);
  squeeze(standing.laterShortfall, unit);
  squeeze(standing.usualShortfall, unit / 2);
  put(standing.nextRuin);
  put(standing.nextWindfall);
  put(standing.laterRuin);
  put(standing.usualRuin);
  squeeze(standing.finds, 2 * unit);
  squeeze(standing.keyFinds, unit / 10);
}

function putHopes(standing: Standing, { economy: { unit } }: Ground): void {
  for (let split = 0; split < 2 * SPLIT_COUNT; split++)
    squeeze(standing.hopes[split], split < SPLIT_COUNT ? unit / 2 : unit / 4);
  squeeze(standing.bestPurchase, unit / 4);
  squeeze(standing.bestSwap, unit / 4);
  squeeze(standing.swapPrice, unit / 4);
  squeeze(standing.outside, unit);
}

function putTurn({ players, turn, layout }: GameState, { seat }: Standing, place: number): void {
  const { cash, at, inJail, jailRolls, jailCards } = players[seat];
  const isEnding = place === 0 && !turn.mayRoll;
  squeeze(cash, 2 * layout.averagePrice + 1);
  squeeze(cash, 10 * layout.averagePrice + 1);
  put(at / layout.size);
  put(inJail ? 1 - jailRolls / (JAIL_ROLLS + 1) : 0);
  squeeze(jailCards.length, 1);
  put((turn.mayRoll ? place : (place + ledger.count - 1) % ledger.count) / ledger.count);
  put(isEnding ? 1 : 0);
}

/** How near the game is to an end at which the richest wins, and how the player stands for that. */
function putRace(
  { rules, round, players, turn, firstSeat }: GameState,
  standing: Standing,
  ground: Ground,
): void {
  const played = ((turn.seat - firstSeat + players.length) % players.length) + (turn.mayRoll ? 0 : 1);
  const roundsLeft = Math.max((rules.maxRounds ?? Infinity) - round + 1 - played / players.length, 0);
  const exitsLeft = (rules.endAfterBankruptcies ?? Infinity) - (players.length - ledger.count);
  const near = 1 / (1 + (roundsLeft / 15) ** 2);
  const cutShort = exitsLeft < ledger.count - 1 ? 1 / Math.max(exitsLeft, 1) : 0;
  const horizon = Math.min(roundsLeft, LONGEST_RACE);
  const spread = (ground.economy.unit + 2 * table.soon) * Math.sqrt(horizon + 0.1);
  const lead = leadOf(standing, 0);
  const ahead = lead / (Math.abs(lead) + 2 * spread);
  squeeze(leadOf(standing, horizon), spread);
  squeeze(leadOf(standing, horizon), 8 * spread);
  put(ahead);
  put(near * ahead);
  put(cutShort * ahead);
  put(near);
  put(1 / (1 + (roundsLeft / 60) ** 2));
  put(cutShort);
}

/** A player's lead in net worth over the richest rival, after some rounds of average rolls with no mortgages. */
function leadOf(standing: Standing, rounds: number): number {
  let [own, best] = [0, -Infinity];
  for (let place = 0; place < ledger.count; place++) {
    const other = ledger.standings[place];
    const worth = other.worth + rounds * ledger.count * (other.looseIncome + other.full);
    if (other === standing) own = worth;
    else if (worth > best) best = worth;
  }
  return own - best;
}

function putRules(state: GameState, { economy: { unit, wage } }: Ground): void {
  const { rules, layout, pot } = state;
  put(2 / ledger.count);
  put(ledger.unsold / Math.max(layout.deeds.length, 1));
  put(1 / (1 + (Math.max(ledger.houses, 0) / 6) ** 2));
  squeeze(wage, unit / 4);
  squeeze(pot, 2 * unit);
  put(hasPot(rules) ? 1 : 0);
  put(rules.hotels === 0 || rules.housesPerHotel < 4 ? 1 : 0);
  put(rules.auctions ? 0 : 1);
  put(rules.speedDie ? 1 : 0);
  put(rules.rentInJail ? 0 : 1);
  put(rules.doubleSalaryOnGo ? 1 : 0);
  put(rules.mortgages ? 0 : 1);
  put(layout.size / 40 - 1);
  squeeze(table.worth / ledger.count, 20 * unit);
}
