import { t } from '@freehold/i18n';
import { EXACT_SETTINGS } from '@freehold/table';
import { farewell } from '../files/farewell.ts';
import { openGame } from '../files/open-game.ts';
import type { SavedGame } from '../files/saved-game.ts';
import { printLine } from '../kit/text/printable.ts';
import { Conversation } from './conversation.ts';
import { playInLines } from './game.ts';

/** Plays a saved game in plain mode. */
export async function playSavedInLines(game: SavedGame, conversation?: Conversation): Promise<void> {
  for (const notice of game.notices) printLine(`freehold: ${t`warning: ${notice}`}`, process.stderr);
  const open = openGame(game, EXACT_SETTINGS);
  await playInLines(open.table, { warning: open.warning, conversation });
  open.close();
  if (open.unsaved()) process.exitCode = 1;
  printLine(farewell(open, game.file), open.unsaved() ? process.stderr : process.stdout);
}
