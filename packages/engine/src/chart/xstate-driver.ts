import { initialTransition, pathToStateValue, transition } from 'xstate';
import type { Command } from '../commands.ts';
import type { Fact } from '../facts.ts';
import type { Luck } from '../luck/luck.ts';
import type { Refusal } from '../refusals.ts';
import type { Position } from '../setup/position.ts';
import type { GameState } from '../state/state.ts';
import { refusalOf } from './fast-driver.ts';
import { machine, type Context, type GameContext } from './machine.ts';

/** The state that something led to, and the facts that led there. */
export interface Outcome {
  readonly state: GameState;
  readonly facts: readonly Fact[];
}

/** What came of a command. */
export type PlayResult =
  ({ readonly ok: true } & Outcome) | { readonly ok: false; readonly refusal: Refusal };

/** Opens a game: any dealt deeds, any roll for the first turn, and the first wait. */
export function startGame(position: Position, luck: Luck): Outcome {
  return outcomeOf(initialTransition(machine, { position, seed: luck as never }));
}

/** Plays one command. The state handed in is left as it was. */
export function play(state: GameState, command: Command, luck: Luck): PlayResult {
  const value = state.wait && pathToStateValue(machine.getStateNodeById(state.wait.to).path);
  const context: Context = { state, luck };
  const outcome = value && outcomeOf(transition(machine, machine.resolveState({ value, context }), command));
  // Every accepted command ends in a wait or in the end of the game, and both are facts.
  if (!outcome || outcome.facts.length === 0)
    return { ok: false, refusal: refusalOf(state, command) as Refusal };
  return { ok: true, ...outcome };
}

function outcomeOf([snapshot, effects]: [
  { context: GameContext; error?: unknown },
  { type: string; params?: unknown }[],
]): Outcome {
  if (snapshot.error) throw snapshot.error;
  const emitted = effects.filter(({ type }) => type === 'xstate.emit');
  return {
    state: snapshot.context.state,
    facts: emitted.map(({ params }) => (params as { event: Fact }).event),
  };
}
