import {
  canRaise,
  current,
  deedsOf,
  legalCommands,
  lowestBid,
  pending,
  refusalOf,
  type Command,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
  type Step,
} from '@freehold/engine';
import type { StandingBid } from '@freehold/protocol';
import type { TableSettings } from './settings.ts';

/** A game, with the standing bids in its open auction. */
export interface Bidding {
  readonly state: GameState;
  readonly standingBids?: readonly StandingBid[];
}

/** Standing bids with one seat's set, or with `null` cancelled. */
export function withStandingBid(
  bids: readonly StandingBid[],
  seat: Seat,
  limit: Money | null,
  square?: SquareIndex,
): StandingBid[] {
  const others = bids.filter((bid) => bid.seat !== seat);
  return limit === null ? others : [...others, { seat, limit, square }];
}

/** The standing bids that a step leaves: none lasts beyond its player's pass, or its auction. */
export function standingBidsAfter(
  bids: readonly StandingBid[],
  { command, facts }: Step,
): readonly StandingBid[] {
  if (bids.length === 0 || facts.some(({ type }) => type === 'auction-closed')) return [];
  return command.type === 'pass' ? withStandingBid(bids, command.seat, null) : bids;
}

/** Whether a seat moves without its person: a computer player has it, or a standing bid. */
export function isAutomatic({ state, standingBids = [] }: Bidding, seat: Seat): boolean {
  return state.players[seat].bot !== null || standingBids.some((bid) => bid.seat === seat);
}

/** An auction is open in which no person is left to decide anything. */
export function isAutomaticAuction(game: Bidding): boolean {
  return pending(game.state, 'auction')?.bidders.every((seat) => isAutomatic(game, seat)) ?? false;
}

/** The command that is sent for the awaited person, by their standing bid or to spare them a chore; `null` if it is theirs to decide. */
export function automaticCommand(
  { state, standingBids = [] }: Bidding,
  settings: TableSettings,
): Command | null {
  if (!state.wait) return null;
  const { to, seat } = state.wait;
  if (to === 'end') return settings.autoEnd && !couldImprove(state, seat) ? { type: 'end', seat } : null;
  const offer = pending(state, 'offer');
  if (offer && settings.muteOffers && !offer.counter && state.players[offer.from].bot !== null)
    return { type: 'reject', seat };
  if (to !== 'bid') return null;
  const standing = standingBids.find((bid) => bid.seat === seat);
  if (standing) return bidFor(state, standing, standingBids);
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

/** Two standing bids would climb by ones to the lower limit, so the bid goes straight there. */
function bidFor(
  state: GameState,
  { seat, limit, square }: StandingBid,
  all: readonly StandingBid[],
): Command {
  const reach = (bid: StandingBid): Money => Math.min(bid.limit, state.players[bid.seat].cash);
  const rivals = all.filter((bid) => bid.seat !== seat).map(reach);
  const amount = Math.max(lowestBid(state, square), Math.min(reach({ seat, limit }), Math.max(0, ...rivals)));
  const bid: Command =
    square === undefined ? { type: 'bid', seat, amount } : { type: 'bid', seat, amount, square };
  return amount <= limit && !refusalOf(state, bid) ? bid : { type: 'pass', seat };
}
