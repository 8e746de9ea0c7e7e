import { realpathSync, statSync } from 'node:fs';
import type { GameRecord } from '@freehold/engine';
import type { OpenedGame } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { newGame } from '@freehold/table';
import { isPlain, openApp } from '@freehold/terminal';
import { Failure } from '@freehold/terminal/failure';
import { thinkOnThread } from '@freehold/terminal/files';
import {
  latestUnfinished,
  listSaves,
  newSavedGame,
  noticesOf,
  openSavedGame,
  savedGameAt,
  type SavedGame,
} from '@freehold/terminal/saves';
import { openWithFlags } from './flags/game-file.ts';
import type { RuleFlags, SeatFlags } from './flags/game-flags.ts';
import { parsePlayers, positionFromFlags, warningsOn } from './flags/players.ts';
import { warningsOfScale, warnOfScale } from './flags/scale.ts';
import { usage } from './flags/usage.ts';

/** The flags of `freehold play`. */
export interface PlayFlags extends RuleFlags, SeatFlags {
  readonly record?: string;
  readonly minutes?: number;
  readonly continue?: boolean;
  readonly plain?: boolean;
}

/** Runs `freehold play`. */
export async function play(path: string | undefined, flags: PlayFlags): Promise<void> {
  const found = await gameFrom(flags.continue ? pathToContinue(path) : path, flags);
  const game = { ...withScaleWarning(found, flags), minutes: flags.minutes === 0 ? null : flags.minutes };
  const players = flags.players === undefined ? [] : parsePlayers(flags.players);
  if (players.every(({ program }) => program === undefined)) return openApp({ screen: 'play', game }, flags);

  const { seatPrograms } = await import('./programs/seat-programs.ts');
  const seated = seatPrograms(players, thinkOnThread);
  try {
    await openApp(
      { screen: 'play', game: { ...game, think: seated.think } },
      { ...flags, failed: seated.failed },
    );
  } finally {
    await seated.close();
  }
}

/** Warns only of a game that is still to be played, and in which the starting cash is what everybody starts with. */
function withScaleWarning(game: SavedGame, flags: PlayFlags): SavedGame {
  const { header, entries } = game.record;
  const { players, options } = header.position;
  if (entries.length > 0 || players.some(({ cash }) => cash !== options.startingCash)) return game;
  // Plain mode prints notices on standard error by itself. The full screen shows them, and covers this.
  if (!isPlain(flags)) warnOfScale(header.position);
  return { ...game, notices: [...game.notices, ...warningsOfScale(header.position)] };
}

function pathToContinue(named: string | undefined): string {
  if (named !== undefined) throw usage('give a file or --continue, not both');
  const latest = latestUnfinished(listSaves());
  if (!latest) throw new Failure({ code: 'no-game', message: t`there is no unfinished game to continue` });
  return latest.path;
}

async function gameFrom(path: string | undefined, flags: PlayFlags): Promise<SavedGame> {
  if (path === undefined) {
    const record = newGame(await positionFromFlags(flags), flags.seed);
    const notices = flags.players === undefined ? [] : warningsOn(parsePlayers(flags.players));
    return flags.record === undefined
      ? newSavedGame(record, notices)
      : savedInNewFile(flags.record, record, notices);
  }
  if (flags.players !== undefined) throw usage('--players cannot change a file: it has its own');

  const read = async (): Promise<OpenedGame> => {
    const game = await openWithFlags(path, flags);
    if (game.kind === 'record' && flags.seed !== undefined)
      throw usage('--seed cannot change a record: it has its own luck');
    return game;
  };
  const out = flags.record;
  if (out === undefined) return openSavedGame(path, read);
  const game = await read();
  const isResumed =
    game.kind === 'record' && isFile(path) && isFile(out) && realpathSync(out) === realpathSync(path);
  return isResumed ? openSavedGame(path, read) : savedInNewFile(out, game.record, noticesOf(path, game));
}

function savedInNewFile(out: string, record: GameRecord, notices: readonly string[]): SavedGame {
  if (!isFile(out) || statSync(out).size === 0) return savedGameAt(out, record, notices);
  const message = t`the file exists, and --record never overwrites; to resume a game, run: freehold play ${out}`;
  throw new Failure({ code: 'file-exists', file: out, message });
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
