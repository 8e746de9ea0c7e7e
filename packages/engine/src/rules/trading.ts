import type { CounterCommand, Items, Offer, OfferCommand, PlainCommand } from '../commands.ts';
import { isNothing } from '../commands.ts';
import type { Money, Seat, SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import { current, debtOf } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import { canRaise, groupIsBare, interestOnMortgaged, ownsDeed, raisableFrom } from './holdings.ts';
import { openTransfer } from './mortgages.ts';
import { pay } from './payments.ts';
import { hasCash, isAwaited, isInGame } from './seats.ts';

/** The most offers and counters that one player makes during any one turn. */
export const OFFERS_PER_TURN = 10;

/** Whatever the wait: the offer could be made. Its terms are checked last, so `offer-empty` means that all else is well. */
export function couldOffer(state: GameState, { from, to, give, get }: Offer): Refusal | null {
  if (!state.rules.trading) return { code: 'not-in-rules', feature: 'trading' };
  const refusal = isInGame(state, from) ?? isInGame(state, to) ?? hasOffersLeft(state, from);
  if (refusal) return refusal;
  if (from === to) return { code: 'offer-to-self' };
  if (isNothing(give) && isNothing(get)) return { code: 'offer-empty' };
  return (
    holds(state, from, give) ??
    holds(state, to, get) ??
    staysSolvent(state, from, give, get) ??
    staysSolvent(state, to, get, give)
  );
}

function hasOffersLeft({ turn }: GameState, seat: Seat): Refusal | null {
  const made = turn.offers.filter((maker) => maker === seat).length;
  return made < OFFERS_PER_TURN ? null : { code: 'offer-limit', limit: OFFERS_PER_TURN };
}

/** A side holds what it gives, and no street of it has a building anywhere in its group. */
function holds(state: GameState, seat: Seat, { cash, squares, cards }: Items): Refusal | null {
  if (![cash, cards].every((amount) => Number.isSafeInteger(amount) && amount >= 0))
    return { code: 'not-an-amount' };
  for (const [place, square] of squares.entries()) {
    const refusal = ownsDeed(state, seat, square) ?? groupIsBare(state, square);
    if (refusal) return refusal;
    if (squares.indexOf(square) !== place) return { code: 'square-repeated', square };
  }
  if (state.players[seat].jailCards.length < cards)
    return { code: 'too-few-jail-cards', seat, needed: cards };
  return hasCash(state, seat, cash);
}

/** After the exchange a side's cash covers the interest on what it receives, and a debtor can still raise the debt. */
function staysSolvent(state: GameState, seat: Seat, gives: Items, gets: Items): Refusal | null {
  const interest = interestOnMortgaged(state, gets.squares);
  const cashGained = gets.cash - gives.cash - interest;
  if (state.players[seat].cash + cashGained < 0) return { code: 'interest-uncovered', seat, interest };
  const debt = debtOf(state, seat);
  if (!debt) return null;
  const raisable = (deeds: readonly SquareIndex[]): Money =>
    deeds.reduce((sum, deed) => sum + raisableFrom(state, deed), 0);
  const short =
    debt.amount - (canRaise(state, seat) + cashGained + raisable(gets.squares) - raisable(gives.squares));
  return short > 0 ? { code: 'debt-uncovered', seat, short } : null;
}

/** `offer` as a free move. */
export function mayOffer(state: GameState, { seat, to, give, get }: OfferCommand): Refusal | null {
  return couldOffer(state, { from: seat, to, give, get });
}

/** `offer` in a debt, which only the debtor may make. */
export function mayOfferInDebt(state: GameState, command: OfferCommand): Refusal | null {
  return isAwaited(state, command) ?? mayOffer(state, command);
}

/** Puts an offer on the table. */
export function makeOffer(game: Game, { seat, to, give, get }: OfferCommand): void {
  emit(game, { type: 'offer-made', from: seat, to, give, get, counter: false });
}

/** A counter is an offer by the recipient, under the same conditions. */
export function mayCounter(state: GameState, command: CounterCommand): Refusal | null {
  const { seat, give, get } = command;
  return (
    isAwaited(state, command) ??
    couldOffer(state, { from: seat, to: current(state, 'offer').from, give, get })
  );
}

/** Replaces the offer on the table. */
export function counterOffer(game: Game, { seat, give, get }: CounterCommand): void {
  const to = current(game.state, 'offer').from;
  emit(game, { type: 'offer-made', from: seat, to, give, get, counter: true });
}

/** Only its maker may withdraw an offer. */
export function isOfferMaker(state: GameState, { seat }: PlainCommand<'withdraw'>): Refusal | null {
  return current(state, 'offer').from === seat ? null : { code: 'not-the-maker' };
}

/** The maker takes the offer back. */
export function withdrawOffer(game: Game): void {
  const { from, to } = current(game.state, 'offer');
  emit(game, { type: 'offer-withdrawn', from, to });
}

/** The recipient turns the offer down. */
export function rejectOffer(game: Game): void {
  const { from, to } = current(game.state, 'offer');
  emit(game, { type: 'offer-rejected', from, to });
}

/** Everything changes hands. The maker's transfer is opened last, so that it is decided first. */
export function exchange(game: Game): void {
  const { from, to, give, get } = current(game.state, 'offer');
  emit(game, { type: 'offer-accepted', from, to, give, get });
  handOver(game, from, to, give, 'trade');
  handOver(game, to, from, get, 'trade');
  openTransfer(game, to, give.squares);
  openTransfer(game, from, get.squares);
}

/** Passes cash, deeds as they stand, and the jail cards held longest, from one player to another. */
export function handOver(game: Game, from: Seat, to: Seat, items: Items, by: 'trade' | 'bankruptcy'): void {
  pay(game, from, to, items.cash, by);
  for (const square of items.squares) emit(game, { type: 'deed-acquired', seat: to, square, from, by });
  if (items.cards > 0) emit(game, { type: 'cards-passed', from, to, count: items.cards });
}
