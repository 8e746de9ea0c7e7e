import { isStep, type Command, type Entry } from '@freehold/engine';
import { t } from '@freehold/i18n';

/** What a player is told when their command came too late. */
export const STALE_MESSAGE = t`The game has moved on since that was chosen. Look again, and choose again.`;

/**
 * Whether a command still means what its player meant, given the entries made since the step that it was made against.
 * `roll` and `end` outlast free moves, but no roll and no new turn. Every other command outlasts no step at all.
 */
export function outlasts(command: Command, since: readonly Entry[]): boolean {
  const steps = since.filter(isStep);
  if (command.type !== 'roll' && command.type !== 'end') return steps.length === 0;
  return steps.every(({ facts }) => facts.every(({ type }) => type !== 'rolled' && type !== 'turn-started'));
}
