import { isDouble, totalOf, type Roll, type Rules } from '@freehold/engine';

/** All the rolls that have one total and either are doubles or are not. */
export interface Throw {
  readonly total: number;
  readonly double: boolean;
  readonly chance: number;
  /** One of them. */
  readonly dice: Roll;
}

/** Every way that the dice can fall, as far as a move is concerned. */
export function throwsOf({ dice, sides, doubles }: Rules): Throw[] {
  const outcomes = sides ** dice;
  const ways = waysByTotal(dice, sides);
  const throws: Throw[] = [];
  for (let face = 1; face <= sides; face++) {
    const roll = new Array<number>(dice).fill(face);
    if (!doubles || !isDouble(roll)) continue;
    ways[totalOf(roll)]--;
    throws.push({ total: totalOf(roll), double: true, chance: 1 / outcomes, dice: roll });
  }
  ways.forEach((count, total) => {
    if (count > 0)
      throws.push({ total, double: false, chance: count / outcomes, dice: rollOf(total, dice, sides) });
  });
  return throws;
}

/** The most uneven roll with a total, which is a double only if every such roll is. */
function rollOf(total: number, dice: number, sides: number): Roll {
  return Array.from(
    { length: dice },
    (_, die) => 1 + Math.min(Math.max(total - dice - die * (sides - 1), 0), sides - 1),
  );
}

function waysByTotal(dice: number, sides: number): number[] {
  if (dice === 0) return [1];
  const ways = new Array<number>(dice * sides + 1).fill(0);
  waysByTotal(dice - 1, sides).forEach((count, total) => {
    for (let face = 1; face <= sides; face++) ways[total + face] += count;
  });
  return ways;
}
