import { reviewOf } from '@freehold/analysis';
import { BOTS, contextsFor } from '@freehold/bots';
import { createPosition } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import type { Measure } from '../../tooling/bench/measure.ts';

const LEVELS = ['novice', 'steady', 'expert', 'master'] as const;

/** Each level's mean accuracy, over games in which the four play one another and take the seats in turn. */
export function accuracies(firstSeed: number, games: number): Measure[] {
  const figures = LEVELS.map((): number[] => []);
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const levelAt = (seat: number): number => (seat + seed) % LEVELS.length;
    const position = createPosition({ players: ['Ada', 'Bo', 'Cy', 'Di'], options: { maxRounds: 100 } });
    const contextAt = contextsFor({ seed });
    const record = playChecked(seed, {
      position,
      choose(state) {
        const context = contextAt(state);
        return BOTS[LEVELS[levelAt(context.seat)]](state, context).command;
      },
    });
    reviewOf(record).accuracies.forEach(
      ({ figure }, seat) => figure !== null && figures[levelAt(seat)].push(figure),
    );
  }
  const means = figures.map((all) => all.reduce((sum, figure) => sum + figure) / all.length);
  return LEVELS.map((level, place) => ({
    name: `accuracy of ${level}, in ${games} games`,
    figure: means[place],
    unit: '',
    atLeast: level === 'master' ? undefined : means[place - 1],
  }));
}
