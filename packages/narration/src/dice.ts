import { isDouble, totalOf, type Fact, type FactOf, type SpeedFace } from '@freehold/engine';
import { say, t, type Phrase } from '@freehold/i18n';
import { player, square, type Cast } from './phrase.ts';

/** The sentence for a move, by what made it. */
export const MOVES: Readonly<Record<FactOf<'moved'>['by'] | 'back', (who: Phrase, where: Phrase) => Phrase>> =
  {
    dice: (who, where) => say`${who} moves to ${where}.`,
    card: (who, where) => say`${who} moves to ${where}.`,
    back: (who, where) => say`${who} moves back to ${where}.`,
    bus: (who, where) => say`${who} takes the bus to ${where}.`,
    triple: (who, where) => say`${who} chooses to go to ${where}.`,
    scout: (who, where) => say`${who} follows the scout to ${where}, the next deed to buy or pay rent on.`,
  };

/** A face of the speed die, as a word or a figure. */
export function describeSpeedFace(face: SpeedFace): string {
  return face === 'bus' ? t`bus` : face === 'scout' ? t`scout` : String(face);
}

/** What the dice show: "3+4", "double 2", "3+4+1", "3+4 with the bus" or "triple 2". */
export function describeDice({ dice, speedDie }: { dice: readonly number[]; speedDie?: SpeedFace }): string {
  const isPair = isDouble(dice) && dice.length === 2;
  const faces = isPair ? t`double ${dice[0]}` : dice.join('+');
  if (speedDie === undefined) return faces;
  if (speedDie === 'bus') return t`${faces} with the bus`;
  if (speedDie === 'scout') return t`${faces} with the scout`;
  if (!isPair) return [...dice, speedDie].join('+');
  return speedDie === dice[0] ? t`triple ${speedDie}` : t`${faces} plus ${speedDie}`;
}

/** A roll as a sentence, with where it leads if the facts `after` it say. */
export function describeRoll(cast: Cast, rolled: FactOf<'rolled'>, after: readonly Fact[]): Phrase {
  const { seat, dice, for: purpose } = rolled;
  const [who, faces] = [player(cast, seat), describeDice(rolled)];
  if (purpose === 'first-turn' && dice.length === 1) return say`${who} rolls ${faces} for the first turn.`;
  if (purpose === 'first-turn') return say`${who} rolls ${faces} for the first turn: ${totalOf(dice)}.`;
  if (purpose === 'rent') return say`${who} rolls ${faces} for the rent.`;
  const move = purpose === 'move' ? after.find((fact) => fact.type === 'moved') : undefined;
  return move
    ? say`${who} rolls ${faces} and lands on ${square(cast, move.to)}.`
    : say`${who} rolls ${faces}.`;
}
