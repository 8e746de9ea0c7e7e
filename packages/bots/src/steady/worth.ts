import {
  deedsHeldIn,
  groupOf,
  type GameState,
  type GroupLayout,
  type Items,
  type Layout,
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

/** A whole group is worth most of its rents at three houses to a player who can pay for them, and less to one who cannot. */
function wholePremium(state: GameState, group: GroupLayout, seat: Seat): Money {
  let rents = 0;
  let cost = 1;
  for (const square of group.squares) {
    const street = state.board.squares[square] as Street;
    rents += developedRent(street);
    cost += THREE_HOUSES * street.houseCost;
  }
  return rents * (0.4 + 0.5 * Math.min(state.players[seat].cash / cost, 1));
}

/** What holding this many deeds of a group is worth, over their list prices. */
function premium(state: GameState, group: GroupLayout, seat: Seat, held: number): Money {
  const { kind, squares } = group;
  if (kind !== 'street') return (PAIR * state.layout.prices[squares[0]] * held * (held - 1)) / 2;
  if (held === squares.length) return wholePremium(state, group, seat);
  return held > 1 && held === squares.length - 1 ? NEARLY_WHOLE * wholePremium(state, group, seat) : 0;
}

/** What one more deed would add to a player's holding in its group, over its list price. */
export function premiumOn(state: GameState, seat: Seat, deed: SquareIndex): Money {
  if (!state.rules.wholeGroups) return 0;
  const group = groupOf(state, deed);
  const held = deedsHeldIn(state, group, seat);
  return premium(state, group, seat, held + 1) - premium(state, group, seat, held);
}

/** What a player gains by an exchange: list prices, and the premiums of the groups that it makes and breaks. */
export function gainFrom(
  state: GameState,
  seat: Seat,
  gets: Items,
  gives: Items,
  { groupSense }: Temperament,
): Money {
  let gain = listValue(state, gets) - listValue(state, gives);
  for (
    let group = groupAfter(state, -1, gets, gives);
    group;
    group = groupAfter(state, group.index, gets, gives)
  ) {
    const change = countIn(state, group, gets) - countIn(state, group, gives);
    const held = deedsHeldIn(state, group, seat);
    gain += groupSense * (premium(state, group, seat, held + change) - premium(state, group, seat, held));
  }
  return gain;
}

/** The next group that an exchange touches. */
function groupAfter({ layout }: GameState, after: number, gets: Items, gives: Items): GroupLayout | null {
  const next = Math.min(indexAfter(layout, after, gets), indexAfter(layout, after, gives));
  return next < layout.groups.length ? layout.groups[next] : null;
}

function indexAfter({ groups, groupOf }: Layout, after: number, { squares }: Items): number {
  let next = groups.length;
  for (let place = 0; place < squares.length; place++) {
    if (groupOf[squares[place]] > after) next = Math.min(next, groupOf[squares[place]]);
  }
  return next;
}

function countIn({ layout }: GameState, group: GroupLayout, { squares }: Items): number {
  let count = 0;
  for (const deed of squares) if (layout.groupOf[deed] === group.index) count++;
  return count;
}
