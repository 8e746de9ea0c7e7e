import {
  deedsHeldIn,
  groupOf,
  interestOnMortgaged,
  type GameState,
  type GroupLayout,
  type Items,
  type Money,
  type Seat,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import { developedRent, listValue, THREE_HOUSES } from '../habits/groups.ts';
import type { Temperament } from './temperament.ts';

/** What being one street short is worth, as a share of the whole group's premium. */
const NEARLY_WHOLE = 0.15;
/** What each pair of railroads or utilities adds, as a share of the price of one. */
const PAIR = 0.25;
/** The share of a whole group's rents at three houses that it is worth with no cash, and what the cash to build them adds. */
const UNFUNDED = 0.4;
const FUNDED = 0.5;

/** What a holding in one group is worth over its list prices: `sure`, and up to `more` as cash rises to `needed`. */
interface Premium {
  readonly sure: Money;
  readonly more: Money;
  readonly needed: Money;
}

const NO_PREMIUM: Premium = { sure: 0, more: 0, needed: 1 };

function premiumOf(state: GameState, { kind, squares }: GroupLayout, held: number): Premium {
  if (held === 0 || (held === 1 && squares.length > 1)) return NO_PREMIUM;
  if (kind !== 'street')
    return { sure: (PAIR * state.layout.prices[squares[0]] * held * (held - 1)) / 2, more: 0, needed: 1 };
  if (held < squares.length - 1) return NO_PREMIUM;
  let rents = 0;
  let cost = 1;
  let needed = 1;
  for (let place = 0; place < squares.length; place++) {
    const street = state.board.squares[squares[place]] as Street;
    rents += developedRent(street);
    cost += THREE_HOUSES * street.houseCost;
    needed += Math.max(THREE_HOUSES - state.levels[squares[place]], 0) * street.houseCost;
  }
  if (held < squares.length) rents *= NEARLY_WHOLE;
  const more = (FUNDED * rents * needed) / cost;
  return { sure: (UNFUNDED + FUNDED) * rents - more, more, needed };
}

function worthWith({ sure, more, needed }: Premium, cash: Money): Money {
  return sure + (cash < needed ? more * (cash / needed) : more);
}

/** What one more deed would add to a player's holding in its group, over its list price. */
export function premiumOn(state: GameState, seat: Seat, deed: SquareIndex): Money {
  if (!state.rules.wholeGroups) return 0;
  const group = groupOf(state, deed);
  const held = deedsHeldIn(state, group, seat);
  const { cash } = state.players[seat];
  return worthWith(premiumOf(state, group, held + 1), cash) - worthWith(premiumOf(state, group, held), cash);
}

/** An exchange of deeds and cards as one side sees it, ready to be tried at any price. */
export interface Appraisal {
  /** What the player gains, leaving out the price and the `premiums`. */
  readonly base: Money;
  /** Their cash once they have paid the interest on mortgaged deeds, but not the price. */
  readonly cash: Money;
  /** Those of all their groups afterwards. */
  readonly premiums: readonly Premium[];
  readonly groupSense: number;
}

/**
 * Weighs the deeds and cards of an exchange by one value of the player's whole position: cash, list prices and every
 * group's premium. That value rises with cash, so no chain of gains can end with the same deeds and less of it.
 */
export function appraise(
  state: GameState,
  seat: Seat,
  gets: Items,
  gives: Items,
  { groupSense }: Temperament,
): Appraisal {
  const { cash, deeds } = state.players[seat];
  const { groups } = state.layout;
  const interest = interestOnMortgaged(state, gets.squares);
  const premiums: Premium[] = [];
  let base = listValue(state, gets) - gets.cash - (listValue(state, gives) - gives.cash) - interest;
  // A lone deed of a larger group has no premium, so most groups need no look.
  const traded = marksOf(state, gets.squares, 1) | marksOf(state, gives.squares, 1);
  const telling = traded | marksOf(state, deeds, 2);
  for (let index = 0; index < groups.length; index++) {
    const group = groups[index];
    if (!(telling & (1 << index)) && group.squares.length > 1) continue;
    const held = deedsHeldIn(state, group, seat);
    const change = traded & (1 << index) ? countIn(state, group, gets) - countIn(state, group, gives) : 0;
    const before = premiumOf(state, group, held);
    const after = change === 0 ? before : premiumOf(state, group, held + change);
    base -= groupSense * worthWith(before, cash);
    if (after !== NO_PREMIUM) premiums.push(after);
  }
  return { base, cash: cash - interest, premiums, groupSense };
}

/** What the player gains if they pay this much besides; they are paid if it is negative. */
export function gainAt({ base, cash, premiums, groupSense }: Appraisal, paid: Money): Money {
  let gain = base - paid;
  for (let place = 0; place < premiums.length; place++)
    gain += groupSense * worthWith(premiums[place], cash - paid);
  return gain;
}

/** A bit for each group that has so many of some deeds. Past 32 groups they share bits, and some are marked needlessly. */
function marksOf({ layout }: GameState, deeds: readonly SquareIndex[], least: 1 | 2): number {
  let once = 0;
  let twice = 0;
  for (let place = 0; place < deeds.length; place++) {
    const mark = 1 << layout.groupOf[deeds[place]];
    twice |= once & mark;
    once |= mark;
  }
  return least === 1 ? once : twice;
}

function countIn({ layout }: GameState, group: GroupLayout, { squares }: Items): number {
  let count = 0;
  for (let place = 0; place < squares.length; place++)
    count += +(layout.groupOf[squares[place]] === group.index);
  return count;
}
