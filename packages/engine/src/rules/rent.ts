import type { Deed } from '../board/board.ts';
import { NOBODY, type Money, type SquareIndex } from '../quantities.ts';
import type { GameState } from '../state/state.ts';
import { roll, totalOf, totalRolled } from './dice.ts';
import type { Game } from './game.ts';
import { deedsHeldIn, groupOf } from './holdings.ts';
import { charge } from './payments.ts';
import { mover } from './seats.ts';

/** Somebody owns the square, it is not mortgaged, and the rules let its owner collect. */
function earnsRent(state: GameState, square: SquareIndex): boolean {
  const owner = state.owners[square];
  return (
    owner !== NOBODY && !state.mortgaged[square] && (state.rules.rentInJail || !state.players[owner].inJail)
  );
}

/** What a visitor who came by a roll of `total` would owe on a square now; 0 if it earns nothing. */
export function rentOn(state: GameState, square: SquareIndex, total: number): Money {
  if (!earnsRent(state, square)) return 0;
  const deed = state.board.squares[square] as Deed;
  switch (deed.kind) {
    case 'street':
      return deed.rents[state.levels[square]] * (earnsDouble(state, square) ? 2 : 1);
    case 'railroad':
      return byDeedsHeld(state, square, deed.rents);
    case 'utility':
      return byDeedsHeld(state, square, deed.multipliers) * total;
  }
}

/** A bare street earns double if its owner holds the whole group, whatever the state of the others. */
function earnsDouble(state: GameState, street: SquareIndex): boolean {
  const whole = state.groupOwners[state.layout.groupOf[street]] !== NOBODY;
  return whole && state.levels[street] === 0 && state.rules.wholeGroups;
}

/** Mortgaged railroads and utilities earn nothing themselves, but still count. */
function byDeedsHeld(state: GameState, deed: SquareIndex, figures: readonly number[]): number {
  return figures[Math.min(deedsHeldIn(state, groupOf(state, deed), state.owners[deed]), figures.length) - 1];
}

/** The player stands on another player's deed, and it earns rent. */
export function rentIsDue(state: GameState): boolean {
  const { at } = mover(state);
  return state.owners[at] !== state.turn.seat && earnsRent(state, at);
}

/** Rent is collected automatically. */
export function chargeRent(game: Game): void {
  const { at } = mover(game.state);
  charge(game, game.state.turn.seat, [game.state.owners[at]], rentOwed(game, at), 'rent', at);
}

/** A "nearest" card multiplies the usual rent, or replaces it with a multiple of a fresh roll. */
function rentOwed(game: Game, square: SquareIndex): Money {
  const { seat, card } = game.state.turn;
  const usual = rentOn(game.state, square, totalRolled(game.state.turn));
  if (card?.effect !== 'advance-nearest') return usual;
  if (card.diceMultiplier === undefined) return usual * (card.rentMultiplier ?? 1);
  return card.diceMultiplier * totalOf(roll(game, seat, 'rent'));
}

/** Where money cannot be raised, rent is paid in full even if that takes the cash below zero. */
export function isOverdrawn(state: GameState): boolean {
  return mover(state).cash < 0;
}
