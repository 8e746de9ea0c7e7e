import type { PlainCommand } from '../commands.ts';
import { NOBODY, type Money, type Seat, type SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import { pay } from './payments.ts';
import { hasCash, isAwaited, mover } from './seats.ts';

/** With `lapBeforeBuying`, the bank sells nothing to a player who has not drawn a salary. */
export function mayBuyFromBank(state: GameState, seat: Seat): boolean {
  return !state.rules.lapBeforeBuying || state.players[seat].lapped;
}

/** The player stands on an unowned deed, and may buy from the bank. */
export function deedIsForSale(state: GameState): boolean {
  const { at } = mover(state);
  return (
    state.owners[at] === NOBODY && state.layout.groupOf[at] >= 0 && mayBuyFromBank(state, state.turn.seat)
  );
}

/** Sells one of the bank's deeds. */
export function sellDeed(
  game: Game,
  seat: Seat,
  square: SquareIndex,
  price: Money,
  by: 'purchase' | 'auction' | 'deal',
): void {
  pay(game, seat, 'bank', price, by, square);
  emit(game, { type: 'deed-acquired', seat, square, from: 'bank', by });
}

/** `buy` needs the list price in cash. */
export function mayBuy(state: GameState, command: PlainCommand<'buy'>): Refusal | null {
  return isAwaited(state, command) ?? hasCash(state, command.seat, state.layout.prices[mover(state).at]);
}

/** Buys the deed that the player stands on. */
export function buy(game: Game, { seat }: PlainCommand<'buy'>): void {
  const { at } = mover(game.state);
  sellDeed(game, seat, at, game.state.layout.prices[at], 'purchase');
}

/** Turns down the deed that the player stands on. */
export function decline(game: Game, { seat }: PlainCommand<'decline'>): void {
  emit(game, { type: 'declined', seat, square: mover(game.state).at });
}
