import {
  current,
  lowestBid,
  mortgageValue,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { roundUnit } from './amounts.ts';

/** The most that a deed at auction is a sure gain for: less than it can be mortgaged for at once, and in hand. */
export function sureBid(state: GameState, seat: Seat, deed: SquareIndex): Money {
  return state.rules.mortgages ? Math.min(mortgageValue(state, deed) - 1, state.players[seat].cash) : 0;
}

/**
 * The next bid of a player who would go up to `limit`, or `null` to pass. It opens at half the price and climbs by
 * about a tenth, in round amounts, so that no auction crawls. `street` is the site in a building auction.
 */
export function nextBid(state: GameState, limit: Money, street?: SquareIndex): Money | null {
  const { square, highBid } = current(state, 'auction');
  const price = street === undefined ? state.layout.prices[square] : state.layout.houseCosts[street];
  const scale = Math.max(price, highBid);
  const unit = roundUnit(scale);
  const least = Math.max(lowestBid(state, street), highBid + Math.ceil(Math.max(unit, scale / 20) / 2));
  if (least > limit) return null;
  const wanted = Math.max(least, highBid + scale / 10, Math.min(price, limit) / 2);
  return Math.min(Math.ceil(wanted / unit) * unit, Math.floor(limit));
}
