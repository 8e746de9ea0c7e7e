import {
  apply,
  copyState,
  couldBuild,
  deedsHeldIn,
  groupOf,
  interestOnMortgaged,
  meanRoll,
  nextBuilding,
  NOBODY,
  rentOn,
  takesBuildings,
  unmortgageCost,
  type GameState,
  type GroupLayout,
  type Money,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';

/** How a player's holding in one group would change. The rents are the highest on the player's own deeds of it. */
export interface HoldingChange {
  readonly group: GroupLayout;
  readonly heldBefore: number;
  readonly heldAfter: number;
  readonly rentBefore: Money;
  readonly rentAfter: Money;
}

/** What all of a player's cash would build on one whole group, evenly and short of hotels. */
export interface Development {
  readonly group: GroupLayout;
  /** What it would first cost to lift the group's mortgages. */
  readonly arrears: Money;
  readonly houses: number;
  /** The group's highest rent today, whoever gets it, and with those houses. */
  readonly rentBefore: Money;
  readonly rentAfter: Money;
}

/** What a trade or a purchase would do for one player. */
export interface Effect {
  readonly seat: Seat;
  /** What they would have left, once any interest is paid. */
  readonly cash: Money;
  /** The dearest group comes first. */
  readonly changes: readonly HoldingChange[];
  /** The best use of that cash: on the groups that they would complete or, if none, on those that they have. */
  readonly development: Development | null;
}

/** What an offer would do for its maker, and for the other side. */
export function effectsOfTrade(state: GameState, { from, to, give, get }: Offer): [Effect, Effect] {
  const after = copyState(state);
  receive(after, from, get.squares, get.cash - give.cash);
  receive(after, to, give.squares, give.cash - get.cash);
  const deeds = [...give.squares, ...get.squares];
  return [effectOn(state, after, from, deeds), effectOn(state, after, to, deeds)];
}

/** What a deed of the bank's would do for a player, at a price. One who lacks the price is left with nothing. */
export function effectOfPurchase(state: GameState, seat: Seat, deed: SquareIndex, price: Money): Effect {
  const after = copyState(state);
  receive(after, seat, [deed], -Math.min(price, state.players[seat].cash));
  return effectOn(state, after, seat, [deed]);
}

/** A deed's rent on an average roll, with its owner out of jail, and at another level if one is given. */
export function usualRent(state: GameState, deed: SquareIndex, level = state.levels[deed]): Money {
  const rules = { ...state.rules, rentInJail: true };
  return Math.round(
    rentOn({ ...state, rules, levels: state.levels.with(deed, level) }, deed, meanRoll(rules)),
  );
}

/** The rivals' deed that would cost a player most to land on now; `null` if none would cost anything. */
export function worstRent(state: GameState, seat: Seat): { deed: SquareIndex; rent: Money } | null {
  const rents = state.layout.deeds
    .filter((deed) => state.owners[deed] !== seat)
    .map((deed) => ({ deed, rent: Math.round(rentOn(state, deed, meanRoll(state.rules))) }));
  return rents.filter(({ rent }) => rent > 0).sort((one, other) => other.rent - one.rent)[0] ?? null;
}

function receive(state: GameState, seat: Seat, deeds: readonly SquareIndex[], cash: Money): void {
  state.players[seat].cash += cash - interestOnMortgaged(state, deeds);
  for (const square of deeds)
    apply(state, { type: 'deed-acquired', seat, square, from: 'bank', by: 'trade' });
}

function effectOn(before: GameState, after: GameState, seat: Seat, deeds: readonly SquareIndex[]): Effect {
  const priceOf = ({ squares }: GroupLayout): Money => before.layout.prices[squares[0]];
  const changes = [...new Set(deeds.map((deed) => groupOf(before, deed)))]
    .sort((one, other) => priceOf(other) - priceOf(one))
    .map((group) => ({
      group,
      heldBefore: deedsHeldIn(before, group, seat),
      heldAfter: deedsHeldIn(after, group, seat),
      rentBefore: topRent(before, group, seat),
      rentAfter: topRent(after, group, seat),
    }))
    .filter(({ heldBefore, heldAfter }) => heldBefore !== heldAfter);
  const whole = after.layout.streetGroups.filter(({ index }) => after.groupOwners[index] === seat);
  const won = whole.filter(({ index }) => before.groupOwners[index] !== seat);
  const riseOf = ({ rentBefore, rentAfter }: Development): Money => rentAfter - rentBefore;
  const [development = null] = (won.length > 0 ? won : whole)
    .filter(({ squares }) => squares.some((street) => takesBuildings(after.board.squares[street])))
    .map((group) => ({ rentBefore: topRent(before, group), ...developed(after, seat, group) }))
    .sort((one, other) => riseOf(other) - riseOf(one));
  return { seat, cash: after.players[seat].cash, changes, development };
}

function developed(start: GameState, seat: Seat, group: GroupLayout): Omit<Development, 'rentBefore'> {
  const state = copyState(start);
  const player = state.players[seat];
  const mortgaged = group.squares.filter((street) => state.mortgaged[street]);
  const arrears = mortgaged.reduce((sum, street) => sum + unmortgageCost(state, street), 0);
  if (arrears <= player.cash) {
    player.cash -= arrears;
    for (const street of mortgaged) state.mortgaged[street] = false;
  }
  for (let houses = 0; ; houses++) {
    const [square = NOBODY] = group.squares
      .filter((street) => nextBuilding(state, street) === 'house' && !couldBuild(state, seat, street))
      .sort((one, other) => state.levels[one] - state.levels[other] || other - one);
    if (square === NOBODY) return { group, arrears, houses, rentAfter: topRent(state, group) };
    player.cash -= state.layout.houseCosts[square];
    apply(state, { type: 'built', seat, square, level: state.levels[square] + 1 });
  }
}

function topRent(state: GameState, { squares }: GroupLayout, owner?: Seat): Money {
  const deeds = squares.filter((deed) => owner === undefined || state.owners[deed] === owner);
  return Math.max(0, ...deeds.map((deed) => usualRent(state, deed)));
}
