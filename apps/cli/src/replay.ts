import { openApp } from '@freehold/terminal';
import { readGameFile, stepFromFlag } from './flags/game-file.ts';

/** The flags of `freehold replay`. */
export interface ReplayFlags {
  readonly at?: number;
  readonly plain?: boolean;
}

/** Runs `freehold replay`. */
export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { record, warnings } = await readGameFile(file);
  const at = stepFromFlag(record, flags.at ?? 0);
  await openApp({ screen: 'replay', record, at, notice: warnings[0]?.message }, flags);
}
