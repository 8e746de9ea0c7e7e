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
import { Onlooker, type Outcome } from './outcome.ts';
import type { Simulation } from './simulation.ts';
import { countGame, emptyTally, type Tally } from './tally.ts';

/** What playing a game needs from its caller. Games are numbered from 1. */
export interface Hooks {
  /** A legal command from an entrant that is no built-in computer player. */
  readonly ask?: (entrant: number, state: GameState, number: number) => Promise<Command>;
  /** Is handed each game's record. Without it, none is kept. */
  readonly onRecord?: (record: GameRecord, number: number) => void;
  /** Once this is true the run ends, and the game under way is not counted. */
  readonly isStopped?: () => boolean;
}

/** What a run of games needs from its caller. */
export interface Run extends Hooks {
  /** The games to play. It is read one number at a time, so threads can share out one series. */
  readonly numbers: Iterable<number>;
  /** Is told of each game as it is counted. */
  readonly onOutcome?: (outcome: Outcome) => void;
}

/** Plays the game of some number. It gives `null` if it was stopped. */
export type GamePlayer = (number: number) => Promise<Outcome | null>;

const MOVES_BETWEEN_CHECKS = 5000;

/** Plays some games of a simulation, and gives their totals. Its memory does not grow with their number. */
export async function playGames(simulation: Simulation, run: Run): Promise<Tally> {
  const play = gamesOf(simulation, run);
  const tally = emptyTally(simulation.position.players.length);
  for (const number of run.numbers) {
    const outcome = await play(number);
    if (!outcome) break;
    countGame(tally, outcome);
    run.onOutcome?.(outcome);
  }
  return tally;
}

/** The games of a simulation, to be played in any order. */
export function gamesOf(simulation: Simulation, hooks: Hooks = {}): GamePlayer {
  const { ask, onRecord, isStopped = (): boolean => false } = hooks;
  const entrants = simulation.position.players.length;
  const openingOf = openingsOf(simulation, Boolean(onRecord));
  return async (number) => {
    const opening = openingOf(number);
    const { game, header, seed, rotation } = opening;
    const { state } = game;
    const bots = state.players.map(({ bot }) => (bot !== null && isBotName(bot) ? BOTS[bot] : null));
    const contextAt = contextsFor({ seed, agreesToStop: false });
    const entries = onRecord ? [...simulation.entries] : null;
    const onlooker = new Onlooker(opening);
    while (state.wait) {
      if (isStopped()) return null;
      const { seat } = state.wait;
      if (bots[seat]) playBuiltIn(game, bots, contextAt, entries, onlooker);
      else if (!ask) throw new Error(`Nobody plays for ${state.players[seat].name}.`);
      else {
        const asked = ask((seat + rotation) % entrants, state, number);
        const command = await asked.catch((error: unknown) => (isStopped() ? null : Promise.reject(error)));
        if (command) playMove(game, command, entries);
        onlooker.look();
      }
    }
    if (entries) onRecord?.({ header, entries }, number);
    return onlooker.outcome(number);
  };
}

/** Plays until the game ends or needs an outside player, or it is time to check whether to stop. */
function playBuiltIn(
  game: Game,
  bots: readonly (Bot | null)[],
  contextAt: (state: GameState) => BotContext,
  entries: Entry[] | null,
  onlooker: Onlooker,
): void {
  const { state } = game;
  for (let moves = 0; state.wait && moves < MOVES_BETWEEN_CHECKS; moves++) {
    const bot = bots[state.wait.seat];
    if (!bot) return;
    playMove(game, bot(state, contextAt(state)).command, entries);
    onlooker.look();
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
