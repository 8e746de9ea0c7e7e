import type { Fact, FactOf } from '../facts.ts';
import type { Luck } from '../luck/luck.ts';
import { apply, applyMove, applyPayment, applyRoll, applyTurn, applyWait } from '../state/apply.ts';
import type { GameState } from '../state/state.ts';

/** What an action works on: a state that it may change, the luck to come, and a list for its facts, if any is kept. */
export interface Game {
  readonly state: GameState;
  readonly luck: Luck;
  readonly facts: Fact[] | null;
}

/** Makes something happen. A rule changes the state only by emitting facts. */
export function emit(game: Game, fact: Fact): void {
  apply(game.state, fact);
  game.facts?.push(fact);
}

// The facts of every turn go straight to their part of `apply`. Where no list is kept, the compiler then never makes them.

/** `emit`, for `waiting`. */
export function emitWait(game: Game, fact: FactOf<'waiting'>): void {
  applyWait(game.state, fact);
  game.facts?.push(fact);
}

/** `emit`, for `paid`. */
export function emitPayment(game: Game, fact: FactOf<'paid'>): void {
  applyPayment(game.state, fact);
  game.facts?.push(fact);
}

/** `emit`, for `rolled`. */
export function emitRoll(game: Game, fact: FactOf<'rolled'>): void {
  applyRoll(game.state, fact);
  game.facts?.push(fact);
}

/** `emit`, for `moved`. */
export function emitMove(game: Game, fact: FactOf<'moved'>): void {
  applyMove(game.state, fact);
  game.facts?.push(fact);
}

/** `emit`, for `turn-started`. */
export function emitTurn(game: Game, fact: FactOf<'turn-started'>): void {
  applyTurn(game.state, fact);
  game.facts?.push(fact);
}
