import type { AgendaFact, FactOf } from '../facts.ts';
import type { SquareIndex } from '../quantities.ts';
import { current, pending, type AgendaItem } from './agenda.ts';
import { inserted, without } from './lists.ts';
import type { GameState } from './state.ts';

/** The most offers that `rejectedOffers` or `standingRefusals` holds. */
export const REJECTED_OFFERS_KEPT = 100;

/** The part of `apply` that opens, advances and closes interruptions. */
export function applyToAgenda(state: GameState, fact: AgendaFact): void {
  const { agenda } = state;
  switch (fact.type) {
    case 'bid-placed': {
      const { building, bidders } = current(state, 'auction');
      const { seat, square, amount } = fact;
      const others = without(bidders, seat);
      return replace(state, {
        kind: 'auction',
        square,
        building,
        bidders: inserted(others, others.length, seat),
        highBid: amount,
        highBidder: seat,
      });
    }
    case 'passed': {
      const { square, building, bidders, highBid, highBidder } = current(state, 'auction');
      const queue = without(bidders, fact.seat);
      return replace(state, { kind: 'auction', square, building, bidders: queue, highBid, highBidder });
    }
    case 'auction-opened':
      return openAuction(state, fact);
    case 'debt-opened': {
      const { seat, creditors, amount, square } = fact;
      agenda.push({ kind: 'debt', debtor: seat, creditors, amount, for: fact.for, square });
      return;
    }
    case 'collection-opened':
      agenda.push({ kind: 'collection', creditor: fact.seat, debtors: fact.debtors, amount: fact.amount });
      return;
    case 'collection-called': {
      const collection = current(state, 'collection');
      const debtors = without(collection.debtors, fact.debtor);
      return replace(state, debtors.length > 0 ? { ...collection, debtors } : null);
    }
    case 'offer-made':
      return openOffer(state, fact);
    case 'offer-rejected':
      return turnDownOffer(state);
    case 'transfer-opened':
      agenda.push({ kind: 'transfer', seat: fact.seat, squares: fact.squares });
      return;
    case 'stop-proposed':
      state.turn.stopProposals = [...state.turn.stopProposals, fact.seat];
      agenda.push({ kind: 'vote', proposer: fact.seat, voters: fact.voters });
      return;
    case 'vote-cast': {
      const vote = current(state, 'vote');
      const voters = without(vote.voters, fact.seat);
      return replace(state, fact.accepts ? { ...vote, voters } : null);
    }
    case 'auction-closed':
    case 'debt-closed':
    case 'collection-lapsed':
    case 'offer-accepted':
    case 'offer-withdrawn':
    case 'mortgages-kept':
      return replace(state, null);
    default:
      throw new Error(`Unknown fact: ${JSON.stringify(fact satisfies never)}`);
  }
}

/** A lifted mortgage leaves the open transfer, if there is one, and the last one closes it. */
export function strikeFromTransfer(state: GameState, square: SquareIndex): void {
  const transfer = pending(state, 'transfer');
  if (!transfer) return;
  const squares = without(transfer.squares, square);
  replace(state, squares.length > 0 ? { ...transfer, squares } : null);
}

function replace({ agenda }: GameState, item: AgendaItem | null): void {
  if (item) agenda[agenda.length - 1] = item;
  else agenda.pop();
}

function openAuction(state: GameState, { square, building, bidders, cause }: FactOf<'auction-opened'>): void {
  if (cause === 'forfeited') {
    const forfeit = current(state, 'forfeit');
    const squares = without(forfeit.squares, square);
    replace(state, squares.length > 0 ? { ...forfeit, squares } : null);
  }
  state.agenda.push({ kind: 'auction', square, building, bidders, highBid: 0, highBidder: null });
}

function openOffer(state: GameState, { from, to, give, get, counter }: FactOf<'offer-made'>): void {
  if (counter) turnDownOffer(state);
  else state.players[to].approachedInRound = state.round;
  state.turn.offers = [...state.turn.offers, from];
  state.agenda.push({ kind: 'offer', from, to, give, get, counter });
}

function turnDownOffer(state: GameState): void {
  const { from, to, give, get } = current(state, 'offer');
  const offer = { from, to, give, get };
  state.rejectedOffers = [...state.rejectedOffers.slice(1 - REJECTED_OFFERS_KEPT), offer];
  state.standingRefusals = [...state.standingRefusals.slice(1 - REJECTED_OFFERS_KEPT), offer];
  state.agenda.pop();
}
