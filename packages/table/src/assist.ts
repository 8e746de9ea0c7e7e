import {
  canRaise,
  current,
  deedsOf,
  legalCommands,
  lowestBid,
  refusalOf,
  type Command,
  type GameState,
  type Money,
  type Seat,
} from '@freehold/engine';
import type { TableSettings } from './settings.ts';
import type { StandingBid } from './table.ts';

/** The ordinary command that a table sends for the awaited person, to spare them a chore; `null` if it is theirs to decide. */
export function assistedCommand(
  state: GameState,
  settings: Pick<TableSettings, 'autoEnd' | 'autoPass'>,
  standingBids: readonly StandingBid[] = [],
): Command | null {
  if (!state.wait) return null;
  const { to, seat } = state.wait;
  if (to === 'end') return settings.autoEnd && !couldImprove(state, seat) ? { type: 'end', seat } : null;
  if (to !== 'bid') return null;
  const standing = standingBids.find((bid) => bid.seat === seat);
  if (standing) return bidFor(state, standing);
  return settings.autoPass && !couldRaiseBid(state, seat) ? { type: 'pass', seat } : null;
}

function couldImprove(state: GameState, seat: Seat): boolean {
  return deedsOf(state, seat).some(
    (square) =>
      !refusalOf(state, { type: 'build', seat, square }) ||
      !refusalOf(state, { type: 'unmortgage', seat, square }),
  );
}

/** A player who could bid after selling or mortgaging is still asked. */
function couldRaiseBid(state: GameState, seat: Seat): boolean {
  if (current(state, 'auction').building)
    return legalCommands(state, seat).some(({ type }) => type === 'bid');
  return canRaise(state, seat) >= lowestBid(state);
}

function bidFor(state: GameState, { seat, limit, square }: StandingBid): Command {
  const amount: Money = lowestBid(state, square);
  const bid: Command =
    square === undefined ? { type: 'bid', seat, amount } : { type: 'bid', seat, amount, square };
  return amount <= limit && !refusalOf(state, bid) ? bid : { type: 'pass', seat };
}
