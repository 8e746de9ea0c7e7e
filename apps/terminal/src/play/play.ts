import { EXACT_SETTINGS, newGame, think } from '@freehold/table';
import { parsePlayers, positionFromFlags, warningsOn } from '../files/from-flags.ts';
import { Failure } from '../frame/failure.ts';
import type { RuleFlags, SeatFlags } from '../frame/game-flags.ts';
import { hasTerminal } from '../frame/has-terminal.ts';
import { printable } from '../frame/printable.ts';
import type { Conversation } from '../plain/conversation.ts';
import { newSavedGame, openSavedGame, savedGameAt, type SavedGame } from '../saves/saved-game.ts';
import { latestUnfinished, listSaves } from '../saves/saves-list.ts';
import { farewell } from './farewell.ts';
import { sitDown } from './sitting.ts';

/** The flags of `freehold play`. */
export interface PlayFlags extends RuleFlags, SeatFlags {
  readonly record?: string;
  readonly continue?: boolean;
  readonly plain?: boolean;
}

/** Runs `freehold play`. */
export async function play(path: string | undefined, flags: PlayFlags): Promise<void> {
  const game = await gameFrom(flags.continue ? pathToContinue(path) : path, flags);
  const players = flags.players === undefined ? [] : parsePlayers(flags.players);
  if (players.every(({ program }) => program === undefined)) return playSaved(game, flags);

  const { seatPrograms } = await import('../outside/seat-programs.ts');
  const seated = seatPrograms(players, think);
  try {
    await playSaved({ ...game, think: seated.think }, flags, seated.failed);
  } finally {
    await seated.close();
  }
}

/** Plays a saved game in plain mode. */
export async function playSavedInLines(game: SavedGame, conversation?: Conversation): Promise<void> {
  const { playInLines } = await import('../plain/play-in-lines.ts');
  for (const notice of game.notices) process.stderr.write(printable(`freehold: warning: ${notice}\n`));
  const sitting = sitDown(game, EXACT_SETTINGS);
  await playInLines(sitting.table, { warning: sitting.warning, conversation });
  sitting.close();
  if (sitting.unsaved()) process.exitCode = 1;
  process[sitting.unsaved() ? 'stderr' : 'stdout'].write(printable(`${farewell(sitting, game.file)}\n`));
}

async function playSaved(game: SavedGame, { plain }: PlayFlags, failed?: Promise<never>): Promise<void> {
  if (plain || !hasTerminal()) return Promise.race([playSavedInLines(game), ...(failed ? [failed] : [])]);
  await (await import('./play-screen.tsx')).playOnScreen(game, failed);
}

function pathToContinue(named: string | undefined): string {
  if (named !== undefined)
    throw new Failure({ code: 'usage', message: 'give a file or --continue, not both' });
  const latest = latestUnfinished(listSaves());
  if (!latest) throw new Failure({ code: 'no-game', message: 'there is no unfinished game to continue' });
  return latest.path;
}

async function gameFrom(path: string | undefined, flags: PlayFlags): Promise<SavedGame> {
  if (path === undefined) {
    const record = newGame(await positionFromFlags(flags), flags.seed);
    const notices = flags.players === undefined ? [] : warningsOn(parsePlayers(flags.players));
    return flags.record === undefined
      ? newSavedGame(record, notices)
      : savedGameAt(flags.record, record, notices);
  }
  if (flags.players !== undefined)
    throw new Failure({ code: 'usage', message: '--players cannot change a file: it has its own' });
  return openSavedGame(path, flags);
}
