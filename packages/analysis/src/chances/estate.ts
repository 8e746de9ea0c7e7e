import { developedRent } from '@freehold/bots';
import {
  deedsHeldIn,
  meanRoll,
  mortgageValue,
  NOBODY,
  rentOn,
  unmortgageCost,
  type GameState,
  type GroupLayout,
  type Money,
  type Seat,
  type Street,
} from '@freehold/engine';

/** What one player's deeds come to. Incomes are from one rival in one turn. */
export interface Estate {
  /** Cash, and what mortgaging the deeds outside their whole groups would add. */
  funds: Money;
  /** The list prices of their deeds. */
  land: Money;
  income: Money;
  /** What the streets that they may build on would earn at three houses, over what they earn now. */
  promise: Money;
  /** What it would cost to get there. */
  outlay: Money;
  /** The income at three houses of groups that no rival has entered, by the square of the share that they hold. */
  openHopes: Money;
  /** The same for groups that they share with rivals. */
  sharedHopes: Money;
}

const THREE_HOUSES = 3;

/** By square, the rent that a visitor would owe now, with an average roll. */
export function rentsOf(state: GameState): Money[] {
  const { layout, owners, rules } = state;
  const rents = new Array<Money>(layout.size).fill(0);
  const roll = meanRoll(rules);
  for (const deed of layout.deeds) if (owners[deed] !== NOBODY) rents[deed] = rentOn(state, deed, roll);
  return rents;
}

/** Sums up a player's deeds. `landings` are by square, in an average turn. */
export function estateOf(
  state: GameState,
  seat: Seat,
  rents: readonly Money[],
  landings: readonly number[],
): Estate {
  const { layout, rules, board, levels, mortgaged, groupOwners, players } = state;
  const { cash, deeds } = players[seat];
  const estate = { funds: cash, land: 0, income: 0, promise: 0, outlay: 0, openHopes: 0, sharedHopes: 0 };
  for (const deed of deeds) {
    const group = layout.groups[layout.groupOf[deed]];
    const isStreet = group.kind === 'street';
    const isSite = isStreet && (!rules.wholeGroups || groupOwners[group.index] === seat);
    const built = isStreet ? developedRent(board.squares[deed] as Street) * landings[deed] : 0;
    estate.land += layout.prices[deed];
    estate.income += rents[deed] * landings[deed];
    if (isSite) {
      estate.promise += Math.max(built - rents[deed] * landings[deed], 0);
      estate.outlay += Math.max(THREE_HOUSES - levels[deed], 0) * layout.houseCosts[deed];
      if (mortgaged[deed]) estate.outlay += unmortgageCost(state, deed);
    } else {
      if (rules.raisingMoney && rules.mortgages && !mortgaged[deed])
        estate.funds += mortgageValue(state, deed);
      const share = deedsHeldIn(state, group, seat) / group.squares.length;
      estate[isShared(state, group, seat) ? 'sharedHopes' : 'openHopes'] += built * share;
    }
  }
  return estate;
}

function isShared({ owners }: GameState, { squares }: GroupLayout, seat: Seat): boolean {
  return squares.some((square) => owners[square] !== seat && owners[square] !== NOBODY);
}
