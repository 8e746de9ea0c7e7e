/** What a decision is called, by what it cost. A `good` one gained. */
export type Grade = 'blunder' | 'mistake' | 'inaccuracy' | 'good';

/** The least loss of each grade, and the least gain that is praised: what rounds to 10, 5, 1 and 4 points. */
export const LEAST = { blunder: 0.095, mistake: 0.045, inaccuracy: 0.005, good: 0.035 };

/** The grade of a loss that is reported. */
export function gradeOf(loss: number): Grade {
  if (loss < 0) return 'good';
  return loss >= LEAST.blunder ? 'blunder' : loss >= LEAST.mistake ? 'mistake' : 'inaccuracy';
}
