import { foldRecord } from '@freehold/engine';
import { showJson } from '@freehold/formats';
import { printLine } from '@freehold/terminal/text';
import { readGameFile, stepFromFlag } from './flags/game-file.ts';

/** The flags of `freehold show`. */
export interface ShowFlags {
  readonly at?: number;
  readonly json?: boolean;
}

/** Prints a game after one of its steps. Computer players do not move. */
export async function show(file: string, { at, json }: ShowFlags): Promise<void> {
  const { record } = await readGameFile(file);
  const state = foldRecord(record, stepFromFlag(record, at));
  const text = json
    ? JSON.stringify(showJson(state))
    : (await import('@freehold/terminal/status')).showText(record, state);
  printLine(text);
}
