import { buildsTo, HOTEL, NOBODY, type GameState, type Money, type SquareIndex } from '@freehold/engine';
import { countOf, THREE_HOUSES } from '../habits/groups.ts';
import { STAGES, type Ground, type Site } from './ground.ts';
import type { Ledger, Standing } from './standing.ts';

/** What lifting a mortgage costs, in list prices. */
const LIFTING = 0.55;

/** Enters every deed: what it is worth, what it can raise and what it earns. */
export function enterHoldings(ledger: Ledger, state: GameState, ground: Ground): void {
  const { owners, rules } = state;
  const { sites, economy } = ground;
  ledger.houses = rules.houses === 'unlimited' ? Infinity : rules.houses;
  for (let index = 0; index < sites.length; index++) {
    const { squares } = sites[index];
    const owner = owners[squares[0]];
    const isWhole = owner !== NOBODY && countOf(owners, squares, owner) === squares.length;
    ledger.holders[index] = isWhole ? ledger.places[owner] : -1;
    if (isWhole) enterSite(ledger, state, ground, index);
    else
      for (let place = 0; place < squares.length; place++)
        enterLoose(ledger, state, ground, squares[place], ground.loneRents[squares[place]]);
  }
  for (let index = 0; index < economy.groups.length; index++) {
    const { kind, squares } = economy.groups[index];
    if (kind === 'street') continue;
    for (let place = 0; place < squares.length; place++) {
      const deed = squares[place];
      const held = Math.min(countOf(owners, squares, owners[deed]), STAGES);
      enterLoose(ledger, state, ground, deed, ground.rents[deed * STAGES + held - 1]);
      if (owners[deed] === NOBODY) continue;
      const asSet = ground.rents[(deed + 1) * STAGES - 1] * ground.landings[deed];
      ledger.standings[ledger.places[owners[deed]]].setIncome += asSet;
    }
  }
}

function enterLoose(ledger: Ledger, state: GameState, ground: Ground, deed: SquareIndex, rent: Money): void {
  const owner = state.owners[deed];
  if (owner === NOBODY) {
    ledger.unsold++;
    ledger.keys[deed] = 0;
    return;
  }
  const standing = ledger.standings[ledger.places[owner]];
  const price = state.layout.prices[deed];
  enterDeed(ledger, state, ground, standing, deed, rent);
  standing.looseIncome += rent * ground.landings[deed];
  if (state.mortgaged[deed]) standing.loans += LIFTING * price;
  else if (state.rules.raisingMoney && state.rules.mortgages) standing.funds += price / 2;
}

function enterSite(ledger: Ledger, state: GameState, ground: Ground, index: number): void {
  const { layout, levels, mortgaged, rules } = state;
  const { squares, levelCost, developed, full, top }: Site = ground.sites[index];
  const standing = ledger.standings[ledger.holders[index]];
  let [builds, arrears] = [0, 0];
  for (let place = 0; place < squares.length; place++) {
    const street = squares[place];
    const built = buildsTo(rules, levels[street]);
    const cost = built * layout.houseCosts[street];
    const houses = levels[street] === HOTEL ? 0 : built;
    enterDeed(ledger, state, ground, standing, street, ground.rents[street * STAGES + built]);
    builds += built;
    standing.buildings += cost;
    standing.worth += cost;
    standing.houses += houses;
    ledger.houses -= houses;
    if (rules.raisingMoney) standing.raisable += cost / 2;
    if (mortgaged[street]) arrears += LIFTING * layout.prices[street];
  }
  const level = builds / squares.length;
  ledger.levels[index] = level;
  ledger.arrears[index] = arrears;
  standing.wholeGroups++;
  standing.arrears += arrears;
  standing.developed += developed;
  standing.full += full;
  standing.outlay += arrears + Math.max(Math.min(THREE_HOUSES, top) - level, 0) * levelCost;
}

function enterDeed(
  ledger: Ledger,
  { layout, mortgaged, rules }: GameState,
  { landings }: Ground,
  standing: Standing,
  deed: SquareIndex,
  rent: Money,
): void {
  const price = layout.prices[deed];
  const due = mortgaged[deed] ? 0 : rent;
  ledger.rents[deed] = ledger.soonRents[deed] = due;
  standing.land += price;
  standing.income += due * landings[deed];
  standing.worth += mortgaged[deed] ? price / 2 : price;
  if (!mortgaged[deed] && rules.raisingMoney && rules.mortgages) standing.raisable += price / 2;
}
