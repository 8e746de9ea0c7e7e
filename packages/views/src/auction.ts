import {
  atScale,
  current,
  lowestBid,
  refusalOf,
  sitesFor,
  type Auction,
  type BidCommand,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { say, t, type Phrase } from '@freehold/i18n';
import { commandLabel, describeRefusal, money, player } from '@freehold/narration';
import type { StandingBid } from '@freehold/protocol';
import type { TableView } from '@freehold/table';
import { seatsInPlay } from './seats.ts';

/** A bid that one tap or key makes. */
export interface Raise {
  readonly command: BidCommand;
  readonly label: string;
  readonly disabled: string | null;
}

/** The open auction, as one bidder sees it. */
export interface AuctionView {
  readonly auction: Auction;
  /** The deed's list price, or the house price of the chosen street. */
  readonly listPrice: Money;
  /** In a building auction, the streets that the bidder could name, and the one chosen. */
  readonly streets: readonly SquareIndex[];
  readonly street: SquareIndex | undefined;
  readonly lowest: Money;
  /** The lowest round bid, and round steps up from the high bid, all at the board's scale. */
  readonly raises: readonly Raise[];
}

const STEPS = [10, 50, 100];

/** A standing bid, without its limit where a rival shares the screen. */
export function describeStandingBid(view: TableView, { seat, limit }: StandingBid): Phrase {
  const upTo = seatsInPlay(view).length > 1 ? t`a secret limit` : money(view.state, limit);
  return say`Bidding for ${player(view.state, seat)} up to ${upTo}.`;
}

/** A bid of any amount, as a button. */
export function raiseOf(state: GameState, seat: Seat, amount: Money, street?: SquareIndex): Raise {
  const command: BidCommand =
    street === undefined ? { type: 'bid', seat, amount } : { type: 'bid', seat, amount, square: street };
  const refusal = refusalOf(state, command);
  return {
    command,
    label: commandLabel(state, command),
    disabled: refusal && describeRefusal(state, command, refusal),
  };
}

/** The open auction for a bidder. In a building auction, `chosen` is their street: by default the dearest. */
export function auctionView(state: GameState, seat: Seat, chosen?: SquareIndex): AuctionView {
  const auction = current(state, 'auction');
  const streets = auction.building ? sitesFor(state, seat, auction.building) : [];
  const street = chosen !== undefined && streets.includes(chosen) ? chosen : streets.at(-1);
  const lowest = lowestBid(state, street);
  const { prices, houseCosts } = state.layout;
  const unit = atScale(state.layout, 1);
  const least = Math.ceil(lowest / unit) * unit;

  const amounts = new Set([least, ...STEPS.map((step) => least - unit + atScale(state.layout, step))]);
  return {
    auction,
    listPrice: auction.building ? houseCosts[street ?? auction.square] : prices[auction.square],
    streets,
    street,
    lowest,
    raises: [...amounts].map((amount) => raiseOf(state, seat, amount, street)),
  };
}
