import { squareAfter } from '../board/layout.ts';
import type { MoveCause } from '../facts.ts';
import { totalRolled } from './dice.ts';
import { emitMove, emitPayment, type Game } from './game.ts';
import { pay } from './payments.ts';
import { mover } from './seats.ts';

/** Moves the player whose turn it is, backwards if `steps` is negative. Each time forward over Go pays the salary. */
export function move(game: Game, steps: number, by: MoveCause): void {
  const { rules, layout, turn } = game.state;
  const { seat } = turn;
  const from = mover(game.state).at;
  const to = squareAfter(layout, from, steps);
  emitMove(game, { type: 'moved', seat, from, to, steps, by });
  if (!rules.money) return;
  for (let lap = layout.size; lap <= from + steps; lap += layout.size) {
    // Even a salary of nothing is recorded, because drawing it completes the lap that `lapBeforeBuying` asks for.
    emitPayment(game, {
      type: 'paid',
      from: 'bank',
      to: seat,
      amount: rules.salary,
      for: 'salary',
      square: null,
    });
  }
  if (to === 0 && steps > 0 && rules.doubleSalaryOnGo) pay(game, 'bank', seat, rules.salary, 'go-bonus');
}

/** Moves forward by the sum of the last roll. */
export function moveByDice(game: Game): void {
  move(game, totalRolled(game.state.turn), 'dice');
}
