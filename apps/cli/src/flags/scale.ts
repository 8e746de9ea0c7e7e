import type { Position } from '@freehold/engine';
import { scaleWarning } from '@freehold/views';

type Game = Pick<Position, 'rules' | 'board' | 'options'>;

/** The set-up screens' warning of cash that is out of scale with the board, if it is, with the flags that would mend it. */
export function warningsOfScale(game: Game): string[] {
  const warning = scaleWarning(game);
  if (!warning) return [];
  const flags = Object.entries(warning.fitting).map(([name, sum]) => `--set ${name}=${sum}`);
  return [`${warning.text} To scale the money, add: ${flags.join(' ')}`];
}

/** Prints that warning. */
export function warnOfScale(game: Game): void {
  for (const warning of warningsOfScale(game)) process.stderr.write(`freehold: warning: ${warning}\n`);
}
