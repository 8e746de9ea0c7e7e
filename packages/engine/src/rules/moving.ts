import type { Tax } from '../board/board.ts';
import type { GameState } from '../state/state.ts';
import { totalOf } from './dice.ts';
import { emit, type Game } from './game.ts';
import { charge, pay, THE_BANK } from './payments.ts';
import { mover } from './seats.ts';

/** Moves the player whose turn it is, backwards if `steps` is negative. Each time forward over Go pays the salary. */
export function move(game: Game, steps: number, by: 'dice' | 'card'): void {
  const { rules, layout, turn } = game.state;
  const { seat } = turn;
  const from = mover(game.state).at;
  const to = (from + (steps % layout.size) + layout.size) % layout.size;
  emit(game, { type: 'moved', seat, from, to, steps, by });
  if (!rules.money) return;
  for (let lap = layout.size; lap <= from + steps; lap += layout.size) {
    // Even a salary of nothing is recorded, because drawing it completes the lap that `lapBeforeBuying` asks for.
    emit(game, { type: 'paid', from: 'bank', to: seat, amount: rules.salary, for: 'salary', square: null });
  }
  if (to === 0 && steps > 0 && rules.doubleSalaryOnGo) pay(game, 'bank', seat, rules.salary, 'go-bonus');
}

/** Moves forward by the sum of the last roll. */
export function moveByDice(game: Game): void {
  move(game, totalOf(game.state.turn.lastRoll), 'dice');
}

/** The player stands on a tax. */
export function onTax(state: GameState): boolean {
  return state.layout.kinds[mover(state).at] === 'tax';
}

/** Taxes are flat. */
export function chargeTax(game: Game): void {
  const { at } = mover(game.state);
  charge(game, game.state.turn.seat, THE_BANK, (game.state.board.squares[at] as Tax).amount, 'tax', at);
}

/** The player stands on Free Parking, and there is money in the pot. */
export function winsPot(state: GameState): boolean {
  return state.pot > 0 && state.layout.kinds[mover(state).at] === 'free-parking';
}

/** Landing on Free Parking wins the whole pot. */
export function collectPot(game: Game): void {
  pay(game, 'pot', game.state.turn.seat, game.state.pot, 'pot', mover(game.state).at);
}
