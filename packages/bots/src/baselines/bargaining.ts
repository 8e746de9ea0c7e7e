import {
  couldOffer,
  deedsHeldIn,
  type GameState,
  type GroupLayout,
  type Items,
  type Money,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { BotContext } from '../bot.ts';

/** A deed that is its owner's only one in a group, and the only one of that group that another player lacks. */
export interface MissingDeed {
  readonly square: SquareIndex;
  readonly group: GroupLayout;
}

/** The deeds of some groups that `owner` holds and `collector` needs, in board order. */
export function missingDeeds(
  state: GameState,
  groups: readonly GroupLayout[],
  owner: Seat,
  collector: Seat,
): MissingDeed[] {
  const missing: MissingDeed[] = [];
  for (const group of groups) {
    const others = group.squares.length - 1;
    if (others === 0 || deedsHeldIn(state, group, collector) !== others) continue;
    const square = group.squares.find((deed) => state.owners[deed] === owner);
    if (square !== undefined) missing.push({ square, group });
  }
  return missing;
}

/** One side of a trade. */
export function items(cash: Money, ...squares: SquareIndex[]): Items {
  return { cash, squares, cards: 0 };
}

/** The offers turned down in this turn, as far as the state tells: it forgets them when a deed changes hands. */
export function rejectedThisTurn({ rejectedOffers, turn }: GameState): readonly Offer[] {
  return turn.offers.length === 0 ? [] : rejectedOffers.slice(-turn.offers.length);
}

/** The rules allow the offer, and the table lets the player make it. */
export function mayPropose(state: GameState, { trading, muted }: BotContext, offer: Offer): boolean {
  return trading && !muted.includes(offer.to) && !couldOffer(state, offer);
}
