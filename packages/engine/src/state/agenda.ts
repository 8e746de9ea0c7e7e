import type { Offer } from '../commands.ts';
import type { PaymentReason, WaitName } from '../facts.ts';
import type { Building, Money, Seat, SquareIndex } from '../quantities.ts';

/** A sum that its debtor could not pay from cash. No `creditors` means the bank. */
export interface Debt {
  readonly kind: 'debt';
  readonly debtor: Seat;
  readonly creditors: readonly Seat[];
  readonly amount: Money;
  readonly for: PaymentReason;
  readonly square: SquareIndex | null;
}

/** An amount still to be asked of each of several players, one after another. */
export interface Collection {
  readonly kind: 'collection';
  readonly creditor: Seat;
  readonly debtors: readonly Seat[];
  readonly amount: Money;
}

/** The sale of a deed, or of a `building`; then `square` is the street of the high bid. */
export interface Auction {
  readonly kind: 'auction';
  readonly square: SquareIndex;
  readonly building: Building | null;
  /** Those who have not passed, the next to be asked first. */
  readonly bidders: readonly Seat[];
  readonly highBid: Money;
  readonly highBidder: Seat | null;
}

/** A bankrupt player's deeds that are still to be auctioned. */
export interface Forfeit {
  readonly kind: 'forfeit';
  readonly seat: Seat;
  readonly squares: readonly SquareIndex[];
}

/** An offer that awaits its answer. */
export interface OpenOffer extends Offer {
  readonly kind: 'offer';
  readonly counter: boolean;
}

/** Mortgaged deeds that their receiver has yet to lift or keep. */
export interface Transfer {
  readonly kind: 'transfer';
  readonly seat: Seat;
  readonly squares: readonly SquareIndex[];
}

/** A proposal to stop, with those who have yet to vote on it. */
export interface Vote {
  readonly kind: 'vote';
  readonly proposer: Seat;
  readonly voters: readonly Seat[];
}

/** One interruption of a turn. Items never change: a fact replaces them. */
export type AgendaItem = Debt | Collection | Auction | Forfeit | OpenOffer | Transfer | Vote;

/** The interruption that each wait is about, or `null` for the waits of the turn itself. */
export const INTERRUPTION_OF: Readonly<Record<WaitName, AgendaItem['kind'] | null>> = {
  roll: null,
  end: null,
  purchase: null,
  route: null,
  choice: null,
  bid: 'auction',
  debt: 'debt',
  offer: 'offer',
  transfer: 'transfer',
  vote: 'vote',
};

interface WithAgenda {
  readonly agenda: readonly AgendaItem[];
}

/** The interruption being dealt with now, if it is of this kind. */
export function pending<Kind extends AgendaItem['kind']>(
  { agenda }: WithAgenda,
  kind: Kind,
): Extract<AgendaItem, { kind: Kind }> | null {
  if (agenda.length === 0) return null;
  const item = agenda[agenda.length - 1];
  // Auctions are asked for most, and a read that sees only their shape is quicker than one that sees them all.
  const isOfKind = kind === 'auction' ? item.kind === 'auction' : item.kind === kind;
  return isOfKind ? (item as Extract<AgendaItem, { kind: Kind }>) : null;
}

/** The interruption being dealt with now, for callers that know its kind from the wait. */
export function current<Kind extends AgendaItem['kind']>(
  state: WithAgenda,
  kind: Kind,
): Extract<AgendaItem, { kind: Kind }> {
  const item = pending(state, kind);
  if (!item) throw new Error(`No ${kind} is open.`);
  return item;
}

/** A player's unpaid debt, even while an offer or a transfer interrupts it. */
export function debtOf({ agenda }: WithAgenda, seat: Seat): Debt | null {
  for (const item of agenda) if (item.kind === 'debt' && item.debtor === seat) return item;
  return null;
}
