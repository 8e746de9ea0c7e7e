import {
  couldOffer,
  isNothing,
  mortgageValue,
  REJECTED_OFFERS_KEPT,
  type GameState,
  type Items,
  type Offer,
  type Seat,
} from '@freehold/engine';
import type { BotContext } from '../bot.ts';

/** The most offers and counters that a computer player makes in one turn, so that haggling ends soon. */
const PATIENCE = 4;

/** Whether the player may still make an offer or a counter this turn. */
export function mayHaggle(state: GameState, { seat, trading }: BotContext): boolean {
  if (!trading || !state.rules.trading) return false;
  let made = 0;
  for (const maker of state.turn.offers) if (maker === seat) made++;
  return made < PATIENCE;
}

/**
 * Nobody gets an unasked offer who has muted them, or who has had one this round from anyone. Nor is one made once the
 * state may have forgotten a refusal, since it could be the same offer again.
 */
export function mayApproach(state: GameState, { muted }: BotContext, rival: Seat): boolean {
  const { bankrupt, approachedInRound } = state.players[rival];
  const remembers = state.standingRefusals.length < REJECTED_OFFERS_KEPT;
  return !bankrupt && approachedInRound < state.round && remembers && !muted.includes(rival);
}

/** The offers of the same deeds and cards, between the same two, whose refusal still stands. */
export function rejectedLike({ standingRefusals }: GameState, offer: Offer): Offer[] {
  return standingRefusals.filter(
    ({ from, to, give, get }) =>
      from === offer.from && to === offer.to && sameGoods(give, offer.give) && sameGoods(get, offer.get),
  );
}

/** Those of some refused offers that were after any of the same deeds as this one or, if it is a sale, that sold any. */
export function refusedLike(refused: readonly Offer[], { give, get }: Offer): readonly Offer[] {
  if (refused.length === 0) return refused;
  const [side, deeds] =
    get.squares.length > 0 ? (['get', get.squares] as const) : (['give', give.squares] as const);
  return refused.filter((earlier) => earlier[side].squares.some((deed) => deeds.includes(deed)));
}

/** The offer is no gift, and beats in cash every like offer that was turned down. */
export function isBetterTerms(state: GameState, offer: Offer): boolean {
  return (
    !isNothing(offer.get) &&
    rejectedLike(state, offer).every((earlier) => cashPaid(offer) > cashPaid(earlier))
  );
}

/** The offer is legal, and on better terms than any like it. */
export function isWelcome(state: GameState, offer: Offer): boolean {
  return isBetterTerms(state, offer) && !couldOffer(state, offer);
}

/** Whether an offer's maker gets no deed, and less than the bank would lend on theirs. A jail card counts as half a fine. */
export function sellsForTooLittle(state: GameState, offer: Offer): boolean {
  const { give, get } = offer;
  if (get.squares.length > 0) return false;
  let proceeds = ((get.cards - give.cards) * state.rules.jailFine) / 2 - cashPaid(offer);
  for (const deed of give.squares) if (!state.mortgaged[deed]) proceeds -= mortgageValue(state, deed);
  return proceeds < 0;
}

/** The cash that an offer's maker pays, less what they get. */
export function cashPaid({ give, get }: Offer): number {
  return give.cash - get.cash;
}

/** The same deeds and cards, with the maker paying this much; they are paid if it is negative. */
export function withCash({ from, to, give, get }: Offer, paid: number): Offer {
  return {
    from,
    to,
    give: { cash: Math.max(paid, 0), squares: give.squares, cards: give.cards },
    get: { cash: Math.max(-paid, 0), squares: get.squares, cards: get.cards },
  };
}

function sameGoods(one: Items, other: Items): boolean {
  return (
    one.cards === other.cards &&
    one.squares.length === other.squares.length &&
    one.squares.every((square) => other.squares.includes(square))
  );
}
