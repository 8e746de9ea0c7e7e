import {
  chartStateOf,
  legalCommands,
  pathOf,
  type Command,
  type GameState,
  type Luck,
  type TransitionName,
} from '@freehold/engine';
import { lineageOf, transitionId, type Chart } from './graph.ts';

/** A game at one moment, with the step that led to it if there was one. */
export interface Moment {
  readonly state: GameState;
  readonly last: { readonly before: GameState; readonly command: Command; readonly luck: Luck } | null;
}

/** Where a game stands in the chart. States and transitions are given by id. */
export interface Lighting {
  /** The state that the game rests in. */
  readonly current: string;
  /** The last command, and the states that it went through, from the wait that it left to `current`. */
  readonly command: string | null;
  readonly visited: readonly string[];
  /** The transitions that it took, in order. */
  readonly taken: readonly string[];
  /** The transitions of the commands that some player may give now. */
  readonly legal: readonly string[];
}

/** The path of the last command. It is empty if the rules, since mended, do not lead where the record does. */
function pathTo({ state, last }: Moment): TransitionName[] {
  const path = last ? pathOf(last.before, last.command, last.luck) : [];
  return path.at(-1)?.target === chartStateOf(state) ? path : [];
}

/** Asks the engine where a game stands, how it got there and what is legal. */
export function lightingOf(chart: Chart, moment: Moment): Lighting {
  const { state, last } = moment;
  const current = chartStateOf(state);
  const path = pathTo(moment);
  const sources = lineageOf(chart, current);
  const commands = new Set<string | null>(
    state.players.flatMap((_, seat) => legalCommands(state, seat).map(({ type }) => type)),
  );
  return {
    current,
    command: path[0]?.event ?? null,
    visited: last && path.length > 0 ? [chartStateOf(last.before), ...path.map(({ target }) => target)] : [],
    taken: path.map(transitionId),
    legal: chart.transitions
      .filter(({ source, event }) => sources.includes(source) && commands.has(event))
      .map(({ id }) => id),
  };
}
