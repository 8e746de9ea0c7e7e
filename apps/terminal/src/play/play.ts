import { EXACT_SETTINGS, newGame } from '@freehold/table';
import { positionFromFlags } from '../files/from-flags.ts';
import { OUTSIDE_BOT } from '../files/read-game.ts';
import { Failure } from '../frame/failure.ts';
import type { RuleFlags, SeatFlags } from '../frame/game-flags.ts';
import { hasTerminal } from '../frame/has-terminal.ts';
import { printable } from '../frame/printable.ts';
import { newSavedGame, openSavedGame, savedGameAt, type SavedGame } from '../saves/saved-game.ts';
import { farewell } from './farewell.ts';
import { sitDown } from './sitting.ts';

/** The flags of `freehold play`. */
export interface PlayFlags extends RuleFlags, SeatFlags {
  readonly record?: string;
  readonly plain?: boolean;
}

/** Runs `freehold play`. */
export async function play(path: string | undefined, flags: PlayFlags): Promise<void> {
  if (path !== undefined && flags.players !== undefined) {
    throw new Failure({ code: 'usage', message: '--players cannot change a file: it has its own' });
  }
  const game = path === undefined ? await gameFromFlags(flags) : await openSavedGame(path, flags);
  if (flags.plain || !hasTerminal()) return playSavedInLines(game);
  const { playOnScreen } = await import('./play-screen.tsx');
  await playOnScreen(game);
}

/** Plays a saved game in plain mode. */
export async function playSavedInLines(game: SavedGame): Promise<void> {
  const { playInLines } = await import('../plain/play-in-lines.ts');
  for (const notice of game.notices) process.stderr.write(printable(`freehold: warning: ${notice}\n`));
  const sitting = sitDown(game, EXACT_SETTINGS);
  await playInLines(sitting.table, { warning: sitting.unsaved });
  sitting.close();
  if (sitting.unsaved()) process.exitCode = 1;
  process[sitting.unsaved() ? 'stderr' : 'stdout'].write(printable(`${farewell(sitting, game.file)}\n`));
}

async function gameFromFlags(flags: PlayFlags): Promise<SavedGame> {
  const position = await positionFromFlags(flags);
  if (position.players.some(({ bot }) => bot === OUTSIDE_BOT)) {
    throw new Failure({
      code: 'usage',
      message: '--players: an exec: player can be seated only in simulate',
    });
  }
  const record = newGame(position, flags.seed);
  return flags.record === undefined ? newSavedGame(record) : savedGameAt(flags.record, record);
}
