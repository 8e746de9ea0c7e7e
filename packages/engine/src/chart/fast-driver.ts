import type { Command, CommandType } from '../commands.ts';
import type { Luck } from '../luck/luck.ts';
import type { Refusal } from '../refusals.ts';
import type { Game } from '../rules/game.ts';
import { copyState, type GameState } from '../state/state.ts';
import { MAX_TRANSITIONS } from './chart.ts';
import { FLAT_STATES, SEATED, type FlatTransition } from './flatten.ts';
import type { TransitionName } from './nodes.ts';

/** The states that a game can rest in. They and their commands are few, so a search beats a hash. */
const resting = [...[...FLAT_STATES.values()].filter(({ always }) => always.length === 0), SEATED];

/** Is told of each transition as it is taken. */
export type Observer = (transition: TransitionName) => void;

/** The id of the chart's state that a game rests in: a wait, `over`, or `seated` before the opening. */
export function chartStateOf(state: GameState): string {
  return state.wait ? state.wait.to : state.result ? 'over' : 'seated';
}

/** The commands that the chart takes in a game's present state, each with its transition. */
export function transitionsFrom(state: GameState): readonly FlatTransition[] {
  const id = chartStateOf(state);
  let index = 0;
  while (resting[index].id !== id) index++;
  return resting[index].on;
}

function transitionOn(state: GameState, type: CommandType): FlatTransition | undefined {
  const transitions = transitionsFrom(state);
  for (let index = 0; index < transitions.length; index++) {
    if (transitions[index].name.event === type) return transitions[index];
  }
}

function refuse(state: GameState, transition: FlatTransition | undefined, event: Command): Refusal | null {
  if (!transition) return { code: state.result ? 'game-over' : 'not-now' };
  return transition.check ? transition.check(state, event) : null;
}

/** Why the chart would refuse a command now, or `null` if it is legal. Nothing changes. */
export function refusalOf(state: GameState, command: Command): Refusal | null {
  return refuse(state, transitionOn(state, command.type), command);
}

/**
 * Plays a command by changing the game's own state, for simulation and look-ahead. It runs the same chart, guards and
 * actions as `play`, without XState's interpreter. A refused command changes nothing.
 */
export function playInPlace(game: Game, command: Command, observer?: Observer): Refusal | null {
  const transition = transitionOn(game.state, command.type);
  const refusal = refuse(game.state, transition, command);
  if (refusal) return refusal;
  run(game, transition as FlatTransition, command, observer);
  game.state.step++;
  return null;
}

/** Plays the opening of a game whose state is an `initialState`, in place. */
export function startInPlace(game: Game, observer?: Observer): void {
  if (chartStateOf(game.state) !== SEATED.id) throw new Error('The game has already started.');
  run(game, SEATED.always[0], undefined as never, observer);
}

/** The transitions that a command takes from one wait to the next; none if it is refused. Nothing changes. */
export function pathOf(state: GameState, command: Command, luck: Luck): TransitionName[] {
  const path: TransitionName[] = [];
  playInPlace({ state: copyState(state), luck, facts: null }, command, (transition) => path.push(transition));
  return path;
}

function run(game: Game, first: FlatTransition, event: Command, observer: Observer | undefined): void {
  let transition = first;
  for (let taken = 0; taken < MAX_TRANSITIONS; taken++) {
    if (observer) observer(transition.name);
    const { actions, target } = transition;
    for (let index = 0; index < actions.length; index++) actions[index](game, event);
    const { always } = target;
    if (always.length === 0) return;
    let choice = 0;
    while (always[choice].condition?.(game.state, event) === false) choice++;
    transition = always[choice];
  }
  throw new Error(`The chart took ${MAX_TRANSITIONS} transitions without reaching a wait.`);
}
