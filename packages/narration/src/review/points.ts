import { percent } from '@freehold/i18n';

/** A chance of winning or of landing, such as `37%`. It is never rounded to a certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return `<${percent(0.01, 0)}`;
  return chance < 1 && chance >= 0.995 ? `>${percent(0.99, 0)}` : percent(chance, 0);
}

/** A change in a chance, in whole points with its sign: `+12`, `-3` or `0`. */
export function formatPoints(change: number): string {
  const points = Math.round(change * 100);
  return points > 0 ? `+${points}` : String(points || 0);
}
