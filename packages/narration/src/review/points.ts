/** A chance of winning or of landing, such as `37%`. It is never rounded to a certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** A change in a chance, in whole points with its sign: `+12`, `-3` or `0`. */
export function formatPoints(change: number): string {
  const points = Math.round(change * 100);
  return points > 0 ? `+${points}` : String(points || 0);
}
