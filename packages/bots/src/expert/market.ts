import {
  copyState,
  couldMortgage,
  mortgageValue,
  interestOnMortgaged,
  NO_ITEMS,
  type Money,
  type Offer,
  type Seat,
} from '@freehold/engine';
import { cashPaid, sellsForTooLittle } from '../habits/manners.ts';
import { isLoose } from '../habits/raising.ts';
import type { Outlook } from './outlook.ts';
import { logOdds, strengths } from './value.ts';

/** However decided the game, an average price is taken to move a player's log odds by this much. */
const LEAST_SLOPE = 0.02;

/** How many sums, up to all of its cash, `gainWithout` tries as a gift. */
const GIFTS_TRIED = 32;

/** A figure for each side of a trade. */
interface Sides {
  readonly mine: number;
  readonly theirs: number;
}

/** Two players about to trade. */
export interface Market {
  readonly outlook: Outlook;
  readonly seat: Seat;
  readonly rival: Seat;
  /** Their log odds as things stand. */
  readonly before: Sides;
  /** What a unit of money between them does to those odds. */
  readonly slope: Sides;
  /** The player's offers that this rival has turned down since a deed last moved. */
  readonly refused: readonly Offer[];
  /** Those whose refusal still stands, however old. */
  readonly standing: readonly Offer[];
}

/** Gets ready to price trades between two players. */
export function marketOf(outlook: Outlook, seat: Seat, rival: Seat): Market {
  const { unit } = outlook.economy;
  const nothing = { from: seat, to: rival, give: NO_ITEMS, get: NO_ITEMS };
  const before = oddsAfter(outlook, nothing, 0);
  const after = oddsAfter(outlook, nothing, unit);
  const slope = {
    mine: Math.max(before.mine - after.mine, LEAST_SLOPE) / unit,
    theirs: Math.max(after.theirs - before.theirs, LEAST_SLOPE) / unit,
  };
  const isOwn = ({ from, to }: Offer): boolean => from === seat && to === rival;
  const { rejectedOffers, standingRefusals } = outlook.state;
  const [refused, standing] = [rejectedOffers.filter(isOwn), standingRefusals.filter(isOwn)];
  return { outlook, seat, rival, before, slope, refused, standing };
}

/** What each side gains by an offer of the player's, in money. Each figure allows for what the other side gains. */
export function gainsFrom(
  { outlook, before, slope }: Market,
  offer: Offer,
  paid: Money = cashPaid(offer),
): Sides {
  const after = oddsAfter(outlook, offer, paid);
  return {
    mine: (after.mine - before.mine) / slope.mine,
    theirs: (after.theirs - before.theirs) / slope.theirs,
  };
}

/**
 * The most that the player would seem to gain with no trade at all: by handing the rival cash, since the position value
 * may like a stronger rival to a third player, or by mortgaging the whole groups that it is to give from. That is mostly
 * 0. A trade must beat it, or a chain of trades could end where it began with the player poorer.
 */
export function gainWithout({ outlook, before, slope }: Market, offer: Offer): Money {
  const { state } = outlook;
  const { from, to, give } = offer;
  if (sellsForTooLittle(state, offer)) return Infinity;
  const nothing = { from, to, give: NO_ITEMS, get: NO_ITEMS };
  let best = before.mine;
  for (let gift = 1; gift <= GIFTS_TRIED; gift++) {
    const sum = state.players[from].cash * (gift / GIFTS_TRIED) ** 2;
    best = Math.max(best, oddsAfter(outlook, nothing, sum).mine);
  }
  const streets = give.squares.filter((deed) => !isLoose(state, deed) && !couldMortgage(state, from, deed));
  if (streets.length > 0) {
    const drawn = copyState(state);
    for (const street of streets) {
      drawn.mortgaged[street] = true;
      drawn.players[from].cash += mortgageValue(state, street);
    }
    best = Math.max(best, oddsAfter({ ...outlook, state: drawn }, nothing, 0).mine);
  }
  return (best - before.mine) / slope.mine;
}

function oddsAfter(outlook: Outlook, { from, to, give, get }: Offer, paid: Money): Sides {
  const { state } = outlook;
  const cardsOf = (seat: Seat): Money => (state.players[seat].jailCards.length * state.rules.jailFine) / 2;
  const cash = paid + ((give.cards - get.cards) * state.rules.jailFine) / 2;
  const figures = strengths(outlook, [
    { seat: from, deeds: get.squares, cash: cardsOf(from) - cash - interestOnMortgaged(state, get.squares) },
    { seat: to, deeds: give.squares, cash: cardsOf(to) + cash - interestOnMortgaged(state, give.squares) },
  ]);
  return { mine: logOdds(figures, from), theirs: logOdds(figures, to) };
}
