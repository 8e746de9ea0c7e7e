import type { GameState, Money, Prospect, Seat } from '@freehold/engine';
import type { Move } from '../bot.ts';
import { reasonToOwn } from '../habits/groups.ts';
import { bestRoute, worthOfRoute } from '../habits/landings.ts';
import { dearestRent } from './reserve.ts';
import type { Temperament } from './temperament.ts';

/** What the chance to buy a deed is worth, as a share of its price; and one that completes or blocks a group. */
const ANY_DEED = 0.5;
const KEY_DEED = 2;

/** Heads for a deed that it can buy, and otherwise pays least. Once rivals have built, a cautious player likes jail. */
export function decideRoute(state: GameState, seat: Seat, { groupSense, caution }: Temperament): Move {
  const attraction = ({ meets, amount, salary, square }: Prospect): Money => {
    if (meets === 'jail') return state.rules.rentInJail ? caution * dearestRent(state, seat) : 0;
    if (meets !== 'sale' || amount > state.players[seat].cash + salary) return 0;
    return (
      amount *
      (ANY_DEED + (reasonToOwn(state, seat, square) === 'worth-the-price' ? 0 : groupSense * KEY_DEED))
    );
  };
  return bestRoute(state, seat, (route) => worthOfRoute(state, seat, route) + attraction(route));
}
