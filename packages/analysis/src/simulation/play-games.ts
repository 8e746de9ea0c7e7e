import { BOTS, contextsFor, isBotName, type Bot, type BotContext } from '@freehold/bots';
import {
  playCompiled,
  type Command,
  type Entry,
  type Fact,
  type Game,
  type GameRecord,
  type GameState,
} from '@freehold/engine';
import { openingsOf } from './openings.ts';
import type { Simulation } from './simulation.ts';
import { countGame, emptyTally, type Tally } from './tally.ts';

/** What a run of games needs from its caller. Games are numbered from 1. */
export interface Run {
  /** The games to play. It is read one number at a time, so threads can share out one series. */
  readonly numbers: Iterable<number>;
  /** A legal command from an entrant that is no built-in computer player. */
  readonly ask?: (entrant: number, state: GameState, number: number) => Promise<Command>;
  /** Is handed each game's record. Without it, none is kept. */
  readonly onRecord?: (record: GameRecord, number: number) => void;
  /** Once this is true the run ends, and the game under way is not counted. */
  readonly isStopped?: () => boolean;
}

const MOVES_BETWEEN_CHECKS = 5000;

/** Plays some games of a simulation, and gives their totals. Its memory does not grow with their number. */
export async function playGames(simulation: Simulation, run: Run): Promise<Tally> {
  const { numbers, ask, onRecord, isStopped = (): boolean => false } = run;
  const entrants = simulation.position.players.length;
  const openingOf = openingsOf(simulation, Boolean(onRecord));
  const tally = emptyTally(entrants);
  for (const number of numbers) {
    const { game, header, seed, rotation } = openingOf(number);
    const { state } = game;
    const bots = state.players.map(({ bot }) => (bot !== null && isBotName(bot) ? BOTS[bot] : null));
    const contextAt = contextsFor({ seed, agreesToStop: false });
    const entries = onRecord ? [...simulation.entries] : null;
    const turnsBefore = state.turns - 1;
    while (state.wait) {
      if (isStopped()) return tally;
      const { seat } = state.wait;
      if (bots[seat]) playBuiltIn(game, bots, contextAt, entries);
      else if (!ask) throw new Error(`Nobody plays for ${state.players[seat].name}.`);
      else {
        const asked = ask((seat + rotation) % entrants, state, number);
        const command = await asked.catch((error: unknown) => (isStopped() ? null : Promise.reject(error)));
        if (command) playMove(game, command, entries);
      }
    }
    countGame(tally, state, rotation, state.turns - turnsBefore);
    if (entries) onRecord?.({ header, entries }, number);
  }
  return tally;
}

/** Plays until the game ends or needs an outside player, or it is time to check whether to stop. */
function playBuiltIn(
  game: Game,
  bots: readonly (Bot | null)[],
  contextAt: (state: GameState) => BotContext,
  entries: Entry[] | null,
): void {
  const { state } = game;
  for (let moves = 0; state.wait && moves < MOVES_BETWEEN_CHECKS; moves++) {
    const bot = bots[state.wait.seat];
    if (!bot) return;
    playMove(game, bot(state, contextAt(state)).command, entries);
  }
}

function playMove(game: Game, command: Command, entries: Entry[] | null): void {
  const played = entries ? { state: game.state, luck: game.luck, facts: [] as Fact[] } : game;
  const refusal = playCompiled(played, command);
  if (refusal)
    throw new Error(`A computer player's ${JSON.stringify(command)} was refused: ${refusal.code}.`);
  entries?.push({ step: game.state.step, command, facts: played.facts ?? [] });
}

/** The numbers of the first so many games. */
export function* firstGames(count: number): Generator<number> {
  for (let number = 1; number <= count; number++) yield number;
}
