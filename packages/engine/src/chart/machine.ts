import {
  enqueueActions,
  setup,
  type ActionFunction,
  type MetaObject,
  type StateMachine,
  type StateSchema,
  type StateValue,
} from 'xstate';
import type { Command } from '../commands.ts';
import type { Fact, WaitName } from '../facts.ts';
import { seededLuck, type Luck } from '../luck/luck.ts';
import type { Position } from '../setup/position.ts';
import { initialState } from '../state/initial.ts';
import { copyState, type GameState } from '../state/state.ts';
import { CHART, MAX_TRANSITIONS } from './chart.ts';
import { actions, checks, conditions, type Action } from './vocabulary.ts';

/** What an actor of the machine starts from. */
export interface GameInput {
  readonly position: Position;
  /** Settles the dice and the cards. */
  readonly seed: number;
}

/** What a snapshot of the machine holds. */
export interface GameContext {
  /** The game. It never changes: each step makes another. */
  readonly state: GameState;
}

/** The machine: it takes commands as events, emits facts, and tags each wait with its name. */
export type GameMachine = StateMachine<
  GameContext,
  Command,
  Record<string, never>,
  never,
  never,
  never,
  never,
  StateValue,
  WaitName,
  GameInput,
  unknown,
  Fact,
  MetaObject,
  StateSchema
>;

/** The whole context. A seed keeps a snapshot plain data, and the driver hands in luck of any kind. */
export interface Context extends GameContext {
  readonly luck: number | Luck;
}

interface Arguments {
  readonly context: Context;
  readonly event: unknown;
}

function adapt<From, To>(table: Record<string, From>, wrap: (from: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, from]) => [name, wrap(from)]));
}

/** Runs an action of the rules on a copy of the game, and emits its facts. */
const onCopy = (
  action: Action,
): ActionFunction<Context, Command, Command, undefined, never, never, never, never, Fact> =>
  enqueueActions<Context, Command, undefined, Command, never, never, never, never, Fact>(
    ({ context, event, enqueue }) => {
      const luck = typeof context.luck === 'number' ? seededLuck(context.luck) : context.luck;
      const game = { state: copyState(context.state), luck, facts: [] as Fact[] };
      action(game, event as never);
      const comesToRest = game.facts.some(({ type }) => type === 'waiting' || type === 'game-ended');
      if (comesToRest && 'seat' in event) game.state.step++;
      enqueue.assign({ state: game.state });
      for (const fact of game.facts) enqueue.emit(fact);
    },
  );

function contextFrom(input?: Partial<Omit<GameInput, 'seed'> & { seed: Context['luck'] }>): Context {
  if (!input?.position || input.seed === undefined)
    throw new Error('The machine needs an input: { position, seed }.');
  return { state: initialState(input.position), luck: input.seed };
}

/**
 * The turn statechart, for XState's `createActor(machine, { input: { position, seed } })`. Its input, events, facts,
 * `context.state` and waits are public; its other states, guards and actions may change.
 */
export const machine: GameMachine = setup({
  types: { context: {} as Context, events: {} as Command, emitted: {} as Fact },
  guards: {
    ...adapt(
      checks,
      (check) =>
        ({ context, event }: Arguments) =>
          check(context.state, event as never) === null,
    ),
    ...adapt(
      conditions,
      (holds) =>
        ({ context, event }: Arguments) =>
          holds(context.state, event as never),
    ),
  },
  actions: adapt<Action, ReturnType<typeof onCopy>>(actions, onCopy),
}).createMachine({
  ...(CHART as object),
  context: ({ input }) => contextFrom(input as GameInput),
  options: { maxIterations: MAX_TRANSITIONS },
}) as unknown as GameMachine;
