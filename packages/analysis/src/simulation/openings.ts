import {
  applyEntry,
  copyState,
  initialState,
  RULES_REVISION,
  seededLuck,
  startInPlace,
  type Fact,
  type Game,
  type GameState,
  type Position,
  type RecordHeader,
} from '@freehold/engine';
import type { Simulation } from './simulation.ts';

/** One game of a simulation, ready for its next move. */
export interface Opening {
  readonly game: Game;
  readonly header: RecordHeader;
  readonly seed: number;
  /** The entrant in the first seat. The others follow in order, and round again. */
  readonly rotation: number;
}

/** Gives the opening of any game of a simulation by its number, counted from 1. Its facts are kept only for a record. */
export function openingsOf(simulation: Simulation, isRecorded: boolean): (number: number) => Opening {
  const { position, entries, script, rotates } = simulation;
  const seeds = seededLuck(simulation.seed);
  const positions = rotates ? position.players.map((_, first) => rotated(position, first)) : [position];
  const seated = positions.map(initialState);

  function open(rotation: number, seed: number): { state: GameState; opening: readonly Fact[] } {
    const game = {
      state: copyState(seated[rotation]),
      luck: seededLuck(seed, script),
      facts: isRecorded ? [] : null,
    };
    startInPlace(game);
    for (const entry of entries) applyEntry(game.state, entry);
    return { state: game.state, opening: game.facts ?? [] };
  }

  // A game under way owes nothing so far to the seed, so its past is folded once.
  const underWay = entries.length > 0 ? open(0, 0) : null;
  const scripted = Object.keys(script).length > 0 ? { script } : {};

  return (number) => {
    const seed = seeds.draw(0, number, 2 ** 32);
    const rotation = (number - 1) % positions.length;
    const { state, opening } = underWay ?? open(rotation, seed);
    return {
      game: { state: underWay ? copyState(state) : state, luck: seededLuck(seed, script), facts: null },
      header: {
        revision: RULES_REVISION,
        position: positions[rotation],
        luck: { seed, ...scripted },
        opening,
      },
      seed,
      rotation,
    };
  };
}

function rotated(position: Position, first: number): Position {
  const { players } = position;
  return { ...position, players: [...players.slice(first), ...players.slice(0, first)] };
}
