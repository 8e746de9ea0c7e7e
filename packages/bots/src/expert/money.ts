import {
  bankStock,
  buildsTo,
  current,
  deedsHeldIn,
  groupOf,
  HOTEL,
  interestOn,
  mortgageValue,
  NOBODY,
  refusalOf,
  saleValue,
  unmortgageCost,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { THREE_HOUSES } from '../habits/groups.ts';
import { leaveJail } from '../habits/jail.ts';
import { isLoose, mortgageSpare, raiseDebt, type Loss } from '../habits/raising.ts';
import { onSquare, plain } from '../moves.ts';
import type { Reason } from '../reason.ts';
import { billsOf, shortfall } from './exposure.ts';
import type { Outlook } from './outlook.ts';

/** The rounds for which a mortgage or a sold house is expected to be missed. */
const ROUNDS_MISSED = 5;

/** What a bare deed earns from all rivals in an average round, when it is not mortgaged. */
export function bareIncome({ state, economy, seats }: Outlook, deed: SquareIndex): Money {
  const group = groupOf(state, deed);
  const stage = group.kind === 'street' ? 0 : deedsHeldIn(state, group, state.owners[deed]) - 1;
  const isAlone = group.kind === 'street' && isLoose(state, deed);
  return (seats.length - 1) * (isAlone ? economy.alone[deed] : economy.stages[deed][stage]);
}

/** What is lost, in rent and in fees, for each unit of money raised. Money beyond what is `needed` counts for half. */
export function lossIn(outlook: Outlook, needed: Money = Infinity): Loss {
  const { economy, seats } = outlook;
  const useful = (raised: Money): Money => (raised + Math.min(raised, needed)) / 2;
  return (state, deed) => {
    const level = buildsTo(state.rules, state.levels[deed]);
    if (level === 0) {
      const delay = isLoose(state, deed) ? 0 : mortgageValue(state, deed) / 2;
      const lost = ROUNDS_MISSED * bareIncome(outlook, deed) + interestOn(state, deed) + delay;
      return lost / useful(mortgageValue(state, deed));
    }
    const left = state.levels[deed] === HOTEL ? Math.min(level - 1, bankStock(state, 'house')) : level - 1;
    const income = (seats.length - 1) * (economy.stages[deed][level] - economy.stages[deed][left]);
    const raised = (level - left) * saleValue(state, deed);
    return (ROUNDS_MISSED * income + raised) / useful(raised);
  };
}

/** Mortgages a loose deed towards a sum that it is `short` of, sparing those `atStake` while there are others. */
export function mortgageFor(
  outlook: Outlook,
  seat: Seat,
  short: Money,
  atStake: (deed: SquareIndex) => boolean,
  reason: Reason,
): Move {
  const loss = lossIn(outlook, short);
  const sparing: Loss = (state, deed) => (atStake(deed) ? Infinity : loss(state, deed));
  return mortgageSpare(outlook.state, seat, sparing, reason);
}

/** Raises the open debt at the least loss. */
export function payDebt(outlook: Outlook, seat: Seat): Move {
  const { state } = outlook;
  return raiseDebt(state, seat, lossIn(outlook, current(state, 'debt').amount - state.players[seat].cash));
}

/** Lifts the mortgage of the loose deed that earns best, if neither building nor rents will soon need the cash. */
export function liftMortgage(outlook: Outlook, seat: Seat): Move | null {
  const { state } = outlook;
  let best = NOBODY;
  const yieldOf = (deed: SquareIndex): number =>
    bareIncome(outlook, deed) / (unmortgageCost(state, deed) + 1);
  for (const deed of state.players[seat].deeds) {
    if (!state.mortgaged[deed] || !isLoose(state, deed)) continue;
    if (best === NOBODY || yieldOf(deed) > yieldOf(best)) best = deed;
  }
  if (best === NOBODY || unmortgageCost(state, best) > idleCash(outlook, seat)) return null;
  return onSquare('unmortgage', seat, best, 'restores-rent');
}

/** Lifts at once what it would soon lift anyway, since keeping a mortgage costs the interest twice. */
export function decideTransfer(outlook: Outlook, seat: Seat): Move {
  const { state } = outlook;
  for (const square of current(state, 'transfer').squares) {
    const loose = isLoose(state, square);
    const move = onSquare('unmortgage', seat, square, loose ? 'restores-rent' : 'frees-group');
    const isWanted = !loose || unmortgageCost(state, square) <= idleCash(outlook, seat);
    if (isWanted && !refusalOf(state, move.command)) return move;
  }
  return plain('keep', seat, 'keeps-reserve');
}

/**
 * The cash beyond its reserve and its building plans. It always leaves the price of the next step on any group, so a
 * lifted mortgage is never taken out again before something has been built.
 */
function idleCash(outlook: Outlook, seat: Seat): Money {
  const { state, economy, tactics } = outlook;
  let planned = 0;
  for (const { index, squares } of state.layout.streetGroups) {
    if (state.groupOwners[index] !== seat) continue;
    for (const street of squares) {
      const levelsToGo =
        state.levels[street] === HOTEL ? 0 : Math.max(THREE_HOUSES - state.levels[street], 1);
      const price = state.layout.houseCosts[street];
      planned += bankStock(state, 'house') > 0 ? levelsToGo * price : Math.min(levelsToGo, 1) * price;
      if (state.mortgaged[street]) planned += unmortgageCost(state, street);
    }
  }
  const bills = shortfall(billsOf(outlook, seat, 0), 0);
  return state.players[seat].cash - planned - tactics.liftReserve * (economy.unit + bills);
}

/** Leaves jail while a turn on the board gains more than it costs, and stays in once rents have outgrown that. */
export function decideJail(outlook: Outlook, seat: Seat): Move {
  const { state, economy, tactics, seats } = outlook;
  const { layout, owners, levels, rules } = state;
  let bargains = 0;
  let ownIncome = 0;
  for (const deed of layout.deeds) {
    if (owners[deed] === NOBODY)
      bargains += tactics.landingGain * economy.landings[deed] * layout.prices[deed];
    if (owners[deed] !== seat || rules.rentInJail || state.mortgaged[deed]) continue;
    ownIncome +=
      levels[deed] > 0
        ? (seats.length - 1) * economy.stages[deed][buildsTo(rules, levels[deed])]
        : bareIncome(outlook, deed);
  }
  const gain = economy.wage + bargains + ownIncome - shortfall(billsOf(outlook, seat, 0), 0);
  if (gain <= 0) return plain('roll', seat, 'safer-in-jail');
  // Waiting costs about two turns, and more often than not the fine as well.
  return leaveJail(state, seat, 4 * gain, bargains > economy.wage / 2 ? 'deeds-for-sale' : 'safe-to-leave');
}
