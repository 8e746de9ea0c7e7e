import type { Fact } from '../facts.ts';
import type { Luck } from '../luck/luck.ts';
import { apply } from '../state/apply.ts';
import type { GameState } from '../state/state.ts';

/** What an action works on: a state that it may change, the luck to come, and a list for its facts, if any is kept. */
export interface Game {
  readonly state: GameState;
  readonly luck: Luck;
  readonly facts: Fact[] | null;
}

/** Makes something happen. This is the only way in which a rule changes the state. */
export function emit(game: Game, fact: Fact): void {
  apply(game.state, fact);
  game.facts?.push(fact);
}
