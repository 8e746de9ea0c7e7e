import { readGameFile, stepFromFlag } from '../files/read-game.ts';
import { hasTerminal } from '../frame/has-terminal.ts';

/** The flags of `freehold replay`. */
export interface ReplayFlags {
  readonly at?: number;
  readonly plain?: boolean;
}

/** Runs `freehold replay`. */
export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { record, warnings } = await readGameFile(file);
  const at = stepFromFlag(record, flags.at ?? 0);
  if (flags.plain || !hasTerminal()) {
    const { replayInLines } = await import('./replay-in-lines.ts');
    return replayInLines(record, at);
  }
  const { replayOnScreen } = await import('./replay-screen.tsx');
  await replayOnScreen({ record, at, notice: warnings[0]?.message });
}
