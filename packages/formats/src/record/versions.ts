import { OPTIONS, type OptionName, type Position } from '@freehold/engine';
import { usesEditions } from '../board/editions.ts';

/** The options that version 1 lacks. They are stored only when they are not at their defaults. */
const LATER_OPTIONS: readonly OptionName[] = [
  'speedDie',
  'housesPerHotel',
  'taxPercent',
  'mortgages',
  'freeDeeds',
  'potSeed',
];

type Setting = Pick<Position, 'board' | 'options'>;

/** A position as it is stored and sent, so that a reader of version 1 takes any that it could play. */
export function asStored<Game extends Setting>(position: Game): Game {
  const options = Object.entries(position.options).filter(
    ([name, value]) =>
      !LATER_OPTIONS.includes(name as OptionName) || value !== OPTIONS[name as OptionName].default,
  );
  return { ...position, options: Object.fromEntries(options) };
}

/** Whether a game from this position uses anything that a record of version 1 cannot hold. */
export function needsVersion2(position: Setting): boolean {
  const { options } = asStored(position);
  return LATER_OPTIONS.some((name) => name in options) || usesEditions(position.board);
}
