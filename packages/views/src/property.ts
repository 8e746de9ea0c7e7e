import {
  deedsOf,
  isOpenToAll,
  meanRoll,
  refusalOf,
  rentOn,
  takesBuildings,
  type GameState,
  type GroupLayout,
  type Level,
  type Money,
  type Seat,
  type DeedCommand,
  type SquareIndex,
} from '@freehold/engine';
import { actionOf, type Action } from './actions.ts';

/** The deeds that a player holds in one group. */
export interface HeldGroup {
  readonly group: GroupLayout;
  readonly whole: boolean;
  /** It is of streets that take buildings, and enough of it is held to build on them. */
  readonly buildable: boolean;
  readonly squares: readonly SquareIndex[];
}

/** One of a player's deeds, as the property manager shows it. */
export interface DeedView {
  readonly square: SquareIndex;
  readonly level: Level;
  readonly mortgaged: boolean;
  /** What it earns now; for a utility, on an average roll. */
  readonly rent: Money;
  /** Those of build, sell, and mortgage or unmortgage that the rules have for such a deed. */
  readonly actions: readonly Action<DeedCommand>[];
}

/** A player's deeds by group, colour groups first. */
export function groupsHeldBy(state: GameState, seat: Seat): HeldGroup[] {
  const { groups, streetGroups } = state.layout;
  return groups
    .toSorted((a, b) => Number(b.kind === 'street') - Number(a.kind === 'street'))
    .flatMap((group) => {
      const squares = group.squares.filter((square) => state.owners[square] === seat);
      const whole = state.groupOwners[group.index] === seat;
      const buildable = streetGroups.includes(group) && (whole || !state.rules.wholeGroups);
      return squares.length > 0 ? [{ group, whole, buildable, squares }] : [];
    });
}

/** The streets on which a player may build now, in board order. */
export function streetsToBuildOn(state: GameState, seat: Seat): SquareIndex[] {
  return deedsOf(state, seat).filter((square) => !refusalOf(state, { type: 'build', seat, square }));
}

/** Whether to offer a player their deeds to manage. Without free moves, that is only at the end of their own turn. */
export function mayManage({ rules, layout, wait }: GameState, seat: Seat): boolean {
  if (layout.streetGroups.length === 0 && !rules.mortgages) return false;
  return rules.money && (rules.freeMoves || (wait?.to === 'end' && wait.seat === seat));
}

/** What the game is busy with, only to be compared: a player's deeds are put away when it changes. Rolling and ending are one. */
export function businessOf({ wait }: GameState): unknown {
  return isOpenToAll(wait) || wait?.to;
}

/** What a square earns now; for a utility, on an average roll. */
export function typicalRent(state: GameState, square: SquareIndex): Money {
  return Math.round(rentOn(state, square, meanRoll(state.rules)));
}

/** An owned deed, with what its owner can do to it. */
export function deedView(state: GameState, square: SquareIndex): DeedView {
  const seat = state.owners[square];
  const mortgaged = state.mortgaged[square];
  const builds = takesBuildings(state.board.squares[square]);
  const { raisingMoney, mortgages } = state.rules;
  const types: (DeedCommand['type'] | false)[] = [
    builds && 'build',
    builds && raisingMoney && 'sell',
    raisingMoney && mortgages && (mortgaged ? 'unmortgage' : 'mortgage'),
  ];
  const actions = types.flatMap((type) => (type ? [actionOf(state, { type, seat, square })] : []));
  return { square, level: state.levels[square], mortgaged, rent: typicalRent(state, square), actions };
}
