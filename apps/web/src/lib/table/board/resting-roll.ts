import type { Roll, Rules } from '@freehold/engine';

/** The faces that dice show before they have been rolled. */
export function restingRoll({ dice, sides }: Rules): Roll {
  return Array.from({ length: dice }, (_, die) => Math.max(1, sides - 1 - 2 * die));
}
