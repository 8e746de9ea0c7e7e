import type { Problem } from '@freehold/formats';
import { describeRefusal } from './refusals.ts';

/** Why a file or a command could not be read, without its place. For a refused move, it says what would be legal. */
export function describeProblem({ message, refused }: Problem): string {
  if (!refused) return message;
  return `${message} ${describeRefusal(refused.state, refused.command, refused.refusal)}`;
}
