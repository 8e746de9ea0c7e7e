import type { Bonus, Tax } from '../board/board.ts';
import type { Money, Seat, SquareIndex } from '../quantities.ts';
import type { GameState } from '../state/state.ts';
import type { Game } from './game.ts';
import { buildingCost } from './holdings.ts';
import { charge, pay, THE_BANK } from './payments.ts';
import { mover } from './seats.ts';

/** The player stands on a tax. */
export function onTax(state: GameState): boolean {
  return state.layout.kinds[mover(state).at] === 'tax';
}

/** A tax square as the game plays it: `taxPercent` is the share of the first after Go, which keeps its amount. */
export function taxAt({ board, rules }: Pick<GameState, 'board' | 'rules'>, square: SquareIndex): Tax {
  const tax = board.squares[square] as Tax;
  const isFree = tax.amount === 0 && !tax.percent;
  if (rules.taxPercent === 0 || isFree) return tax;
  const isFirst = board.squares.findIndex(({ kind }) => kind === 'tax') === square;
  return isFirst ? { ...tax, percent: rules.taxPercent } : tax;
}

/** What a player would owe on a tax square now. A share is of cash, deeds at list price and buildings at cost. */
export function taxOn(state: GameState, seat: Seat, square: SquareIndex): Money {
  const { amount, percent } = taxAt(state, square);
  if (!percent) return amount;
  let assets = state.players[seat].cash;
  for (const deed of state.players[seat].deeds)
    assets += state.layout.prices[deed] + buildingCost(state, deed);
  return Math.min(Math.floor((assets * percent) / 100), amount || Infinity);
}

/** The sum is fixed on landing, so raising money for it does not change it. */
export function chargeTax(game: Game): void {
  const { seat } = game.state.turn;
  const { at } = mover(game.state);
  charge(game, seat, THE_BANK, taxOn(game.state, seat, at), 'tax', at);
}

/** The player stands on a bonus. */
export function onBonus(state: GameState): boolean {
  return state.layout.kinds[mover(state).at] === 'bonus';
}

/** The bank pays the square's amount. */
export function collectBonus(game: Game): void {
  const { at } = mover(game.state);
  pay(game, 'bank', game.state.turn.seat, (game.state.board.squares[at] as Bonus).amount, 'bonus', at);
}

/** The player stands on Free Parking, and there is money in the pot. */
export function winsPot(state: GameState): boolean {
  return state.pot > 0 && state.layout.kinds[mover(state).at] === 'free-parking';
}

/** Landing on Free Parking wins the whole pot, and the bank puts the seed back in. */
export function collectPot(game: Game): void {
  const { state } = game;
  pay(game, 'pot', state.turn.seat, state.pot, 'pot', mover(state).at);
  pay(game, 'bank', 'pot', state.rules.potSeed, 'pot-seed');
}
