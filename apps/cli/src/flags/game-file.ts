import { isStep, type GameRecord } from '@freehold/engine';
import { parseSettings, type OpenedGame } from '@freehold/formats';
import { asFailure } from '@freehold/terminal/failure';
import { openGameFile, printWarnings } from '@freehold/terminal/files';
import type { RuleFlags, SeatFlags } from './game-flags.ts';
import { hasRuleFlags, readRuleFlags } from './rules.ts';
import { fromFlag, usage } from './usage.ts';

/** Reads a FILE, and prints any warning. */
export async function readGameFile(path: string, flags: RuleFlags & SeatFlags = {}): Promise<OpenedGame> {
  const game = await openWithFlags(path, flags);
  printWarnings(path, game.warnings);
  return game;
}

/**
 * Opens a FILE. `--rules`, `--board`, `--set` and `--seed` win over a position file's own keys. A record has its rules
 * and luck already, so the first three are refused with one, and its seed stays.
 */
export async function openWithFlags(path: string, flags: RuleFlags & SeatFlags): Promise<OpenedGame> {
  const { set: settings = [], seed } = flags;
  const { rules, board } = await readRuleFlags({ ...flags, set: [] });
  const game = await openGameFile(path, { rules, board, settings, seed }).catch((thrown: unknown) => {
    // Only the file's board can tell whether `salary=kr400` is right. A setting that is not is still wrong usage.
    const alone = parseSettings(settings, rules ?? 'classic', board?.currency);
    if (!alone.ok && alone.problem.code === asFailure(thrown).cause.code) fromFlag(alone, '--set');
    throw thrown;
  });
  if (game.kind === 'record' && hasRuleFlags(flags))
    throw usage('--rules, --board and --set cannot change a record: it has its own');
  return game;
}

/** The step that `--at` asks for: by default the last. */
export function stepFromFlag({ entries }: GameRecord, at: number | undefined): number {
  const last = entries.findLast(isStep)?.step ?? 0;
  if (at === undefined || at <= last) return at ?? last;
  throw usage(`--at: there is no step ${at}; this game runs from 0 to ${last}`);
}
