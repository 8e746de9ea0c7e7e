import { pathToStateValue, transition } from 'xstate';
import type { Command } from '../commands.ts';
import type { Fact } from '../facts.ts';
import type { Luck } from '../luck/luck.ts';
import type { Refusal } from '../refusals.ts';
import type { Position } from '../setup/position.ts';
import { initialState } from '../state/initial.ts';
import { copyState, type GameState } from '../state/state.ts';
import { chartStateOf, refusalOf } from './fast-driver.ts';
import { machine } from './machine.ts';
import type { ChartEvent } from './setup.ts';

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
  return send(initialState(position), { type: 'start' }, luck);
}

/** Plays one command. The state handed in is left as it was. */
export function play(state: GameState, command: Command, luck: Luck): PlayResult {
  const outcome = state.result ? null : send(copyState(state), command, luck);
  // Every accepted command ends in a wait or in the end of the game, and both are facts.
  if (!outcome?.facts.length) return { ok: false, refusal: refusalOf(state, command) as Refusal };
  outcome.state.step++;
  return { ok: true, ...outcome };
}

function send(state: GameState, event: ChartEvent, luck: Luck): Outcome {
  const facts: Fact[] = [];
  const value = pathToStateValue(machine.getStateNodeById(chartStateOf(state)).path);
  transition(machine, machine.resolveState({ value, context: { game: { state, luck, facts } } }), event);
  return { state, facts };
}
