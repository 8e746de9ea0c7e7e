import type { BidCommand, PlainCommand, SquareCommand } from '../commands.ts';
import type { Building, Money, Seat, SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import { current } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { contendersFor, couldBuild, nextBuilding, putUp } from './building.ts';
import { mayBuyFromBank, sellDeed } from './buying.ts';
import { emit, type Game } from './game.ts';
import { fromLeftOf, hasCash, isAwaited, mover } from './seats.ts';

/** The rules have auctions. */
export function auctionsAreOn(state: GameState): boolean {
  return state.rules.auctions;
}

function openDeedAuction(game: Game, square: SquareIndex, last: Seat, cause: 'declined' | 'forfeited'): void {
  const bidders = fromLeftOf(game.state, last).filter((seat) => mayBuyFromBank(game.state, seat));
  emit(game, { type: 'auction-opened', square, building: null, bidders, cause });
}

/** Bidders take turns from the decliner's left, so the decliner bids last. */
export function auctionDeclinedDeed(game: Game): void {
  openDeedAuction(game, mover(game.state).at, game.state.turn.seat, 'declined');
}

/** A bankrupt player's deeds go one by one in board order, each from that player's left. */
export function auctionForfeitedDeed(game: Game): void {
  const { seat, squares } = current(game.state, 'forfeit');
  openDeedAuction(game, squares[0], seat, 'forfeited');
}

/** In a shortage the `build` stands as the opening bid, at the house price. */
export function auctionBuilding(game: Game, command: SquareCommand<'build'>): void {
  const { state } = game;
  const { seat, square } = command;
  const bidders = contendersFor(state, command);
  const building = nextBuilding(state, square);
  emit(game, { type: 'auction-opened', square, building, bidders, cause: 'shortage' });
  emit(game, { type: 'bid-placed', seat, amount: state.layout.houseCosts[square], square });
}

/** The least that can be bid in the open auction; in a building auction, for that street. */
export function lowestBid(state: GameState, street?: SquareIndex): Money {
  const housePrice = street === undefined ? 0 : state.layout.houseCosts[street];
  return Math.max(current(state, 'auction').highBid + 1, state.rules.minimumBid, housePrice);
}

/** A bid is at least the minimum, above the high bid, and no more than the bidder's cash. */
export function mayBid(state: GameState, command: BidCommand): Refusal | null {
  const { seat, amount, square } = command;
  const refusal =
    isAwaited(state, command) ?? namesFitStreet(state, command, current(state, 'auction').building);
  if (refusal) return refusal;
  if (!Number.isSafeInteger(amount)) return { code: 'not-an-amount' };
  const lowest = lowestBid(state, square);
  return amount < lowest ? { code: 'bid-too-low', lowest } : hasCash(state, seat, amount);
}

/** A bid for a building names a street on which the bidder could put it. A bid for a deed names none. */
function namesFitStreet(
  state: GameState,
  { seat, square }: BidCommand,
  building: Building | null,
): Refusal | null {
  if (building === null) return square === undefined ? null : { code: 'bid-takes-no-street' };
  if (square === undefined) return { code: 'bid-needs-street', building };
  return (
    couldBuild(state, seat, square) ??
    (nextBuilding(state, square) === building ? null : { code: 'wrong-building', square, building })
  );
}

/** Takes the lead. */
export function placeBid(game: Game, { seat, amount, square }: BidCommand): void {
  emit(game, { type: 'bid-placed', seat, amount, square: square ?? current(game.state, 'auction').square });
}

/** A pass is final. */
export function pass(game: Game, { seat }: PlainCommand<'pass'>): void {
  emit(game, { type: 'passed', seat });
}

/** Everyone has passed, but for the high bidder. */
export function biddingIsOver(state: GameState): boolean {
  const { bidders, highBidder } = current(state, 'auction');
  return bidders.length === 0 || (bidders.length === 1 && bidders[0] === highBidder);
}

/** The high bidder wins, and pays. With no bid, the bank keeps the deed. */
export function closeAuction(game: Game): void {
  const { square, building, highBid, highBidder } = current(game.state, 'auction');
  emit(game, { type: 'auction-closed', square, building, winner: highBidder, amount: highBid });
  if (highBidder === null) return;
  if (building) putUp(game, highBidder, square, highBid);
  else sellDeed(game, highBidder, square, highBid, 'auction');
}
