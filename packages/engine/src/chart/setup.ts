import { assign, setup } from 'xstate';
import type { Command, CommandType } from '../commands.ts';
import type { Game } from '../rules/game.ts';
import { actions, checks, conditions } from './vocabulary.ts';

/** What the chart responds to: the players' commands, and the one event that opens a game. */
export type ChartEvent = Command | { readonly type: 'start' };

interface Context {
  readonly game: Game;
}

interface Arguments {
  readonly context: Context;
  readonly event: unknown;
}

function adapt<Name extends string, From, To>(
  table: Record<Name, From>,
  wrap: (from: From) => To,
): Record<Name, To> {
  const entries = Object.entries<From>(table).map(([name, from]) => [name, wrap(from)]);
  return Object.fromEntries(entries) as Record<Name, To>;
}

/** Hands the rules, which know nothing of XState, to the chart by name. */
export const chartSetup = setup({
  types: {
    context: {} as Context,
    events: {} as { [Type in CommandType | 'start']: { type: Type } }[CommandType | 'start'],
  },
  guards: {
    ...adapt(
      checks,
      (check) =>
        ({ context, event }: Arguments) =>
          check(context.game.state, event as never) === null,
    ),
    ...adapt(
      conditions,
      (holds) =>
        ({ context, event }: Arguments) =>
          holds(context.game.state, event as never),
    ),
  },
  // XState's pure `transition()` runs only those actions that are wrapped in `assign`.
  actions: adapt(actions, (action) =>
    assign<Context, { type: ChartEvent['type'] }, undefined, { type: ChartEvent['type'] }, never>(
      ({ context, event }) => {
        action(context.game, event as never);
        return context;
      },
    ),
  ),
});
