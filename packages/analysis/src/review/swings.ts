import type { Seat, Step } from '@freehold/engine';
import type { Chances } from '../chances/chances.ts';

/** Where the change in one player's chance, from the start to the end, came from. The three add up to it. */
export interface Swing {
  /** Everyone's dice and cards. */
  readonly luck: number;
  readonly own: number;
  /** The other players' decisions. */
  readonly rivals: number;
}

/** A step that moved the chances a lot, and the players that it helped and hurt most. */
export interface TurningPoint {
  readonly step: number;
  readonly gainer: Seat;
  readonly loser: Seat;
}

const MOST_TURNING_POINTS = 6;
const LEAST_TURN = 0.08;

/** By seat. A roll is luck, with all that follows from it by sound play. A trade is a decision of both its players. */
export function swingsOf(steps: readonly Step[], chances: readonly Chances[]): Swing[] {
  const swings = chances[0].map(() => ({ luck: 0, own: 0, rivals: 0 }));
  for (const { step, command, facts } of steps) {
    const isLuck = facts.some(({ type }) => type === 'rolled' || type === 'card-drawn');
    const maker = facts.find((fact) => fact.type === 'offer-accepted')?.from;
    swings.forEach((swing, seat) => {
      const cause = isLuck ? 'luck' : seat === command.seat || seat === maker ? 'own' : 'rivals';
      swing[cause] += chances[step][seat] - chances[step - 1][seat];
    });
  }
  return swings;
}

/** The steps that moved the chances most, in the order that they were played. */
export function turningPointsOf(chances: readonly Chances[]): TurningPoint[] {
  return chances
    .flatMap((after, step) => {
      const changes = after.map((chance, seat) => chance - (chances[step - 1] ?? after)[seat]);
      const [gain, loss] = [Math.max(...changes), Math.min(...changes)];
      const size = Math.max(gain, -loss);
      return size < LEAST_TURN
        ? []
        : [{ step, size, gainer: changes.indexOf(gain), loser: changes.indexOf(loss) }];
    })
    .sort((one, other) => other.size - one.size)
    .slice(0, MOST_TURNING_POINTS)
    .sort((one, other) => one.step - other.step)
    .map(({ step, gainer, loser }) => ({ step, gainer, loser }));
}
