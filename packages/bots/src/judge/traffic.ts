import { NOBODY, type GameState } from '@freehold/engine';
import { wayOf, type Ground } from './ground.ts';
import type { Ledger } from './standing.ts';

/** Enters what lies in each player's way. A rent is as it will be by then, if its owner gets to build first. */
export function enterTraffic(ledger: Ledger, state: GameState, ground: Ground): void {
  const { standings, places, count, rents, soonRents } = ledger;
  const { owners, turn, rules, players } = state;
  const { deeds, prices } = state.layout;
  const { landings } = ground;
  for (let place = 0; place < count; place++) {
    const standing = standings[place];
    const { seat } = standing;
    const { next, later } = wayOf(state, ground, seat);
    // A player who has only their turn to end rolls after everyone else, with what is left from building.
    const rollsAt = place === 0 && !turn.mayRoll ? count : place;
    const soonFunds = Math.max(standing.soonFunds, 0);
    const nextFunds = rollsAt === count ? soonFunds : standing.funds;
    const laterMost = standing.raisable - (standing.funds - soonFunds) / 2;
    const nextMost = rollsAt === count ? laterMost : standing.raisable;
    let [nextBill, nextShortfall, nextRuin, laterBill, laterShortfall, laterRuin] = [0, 0, 0, 0, 0, 0];
    let [usualShortfall, usualRuin] = [0, 0];
    for (let index = 0; index < deeds.length; index++) {
      const deed = deeds[index];
      const owner = owners[deed];
      if (owner === NOBODY) {
        standing.finds += next[deed] * prices[deed];
        const key = (next[deed] + later[deed] / 2) * ledger.keys[deed];
        standing.keyFinds += ledger.keyHolders[deed] === seat ? key : 0;
        continue;
      }
      const soon = soonRents[deed];
      if (owner === seat && soon > standing.dearestRent) standing.dearestRent = soon;
      if (owner === seat || soon === 0) continue;
      const landlord = standings[places[owner]];
      const isDue = rules.rentInJail || !players[owner].inJail;
      const rent = !isDue ? 0 : places[owner] < rollsAt ? soon : rents[deed];
      const paid = next[deed] * (rent < nextMost ? rent : nextMost);
      const paidLater = later[deed] * (soon < laterMost ? soon : laterMost);
      nextBill += paid;
      laterBill += paidLater;
      landlord.nextTakings += paid;
      landlord.laterTakings += paidLater;
      if (soon <= soonFunds && rent <= nextFunds) continue;
      const ruin = next[deed] * ruinOf(rent, nextMost);
      const ruinLater = ruinOf(soon, laterMost);
      const shortLater = Math.max(soon - soonFunds, 0);
      nextShortfall += next[deed] * Math.max(rent - nextFunds, 0);
      nextRuin += ruin;
      landlord.nextWindfall += ruin;
      laterShortfall += later[deed] * shortLater;
      laterRuin += later[deed] * ruinLater;
      usualShortfall += landings[deed] * shortLater;
      usualRuin += landings[deed] * ruinLater;
    }
    standing.nextBill = nextBill;
    standing.nextShortfall = nextShortfall;
    standing.nextRuin = nextRuin;
    standing.laterBill = laterBill;
    standing.laterShortfall = laterShortfall;
    standing.laterRuin = laterRuin;
    standing.usualShortfall = usualShortfall;
    standing.usualRuin = usualRuin;
  }
}

/** How far a rent ruins a player, from 0 at half of all that they can raise to 1 at all of it. So it has no step. */
function ruinOf(rent: number, most: number): number {
  if (rent >= most) return rent > 0 ? 1 : 0;
  const excess = (2 * rent) / most - 1;
  return excess > 0 ? excess * excess : 0;
}
