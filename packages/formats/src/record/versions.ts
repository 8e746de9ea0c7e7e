import { OPTIONS, type OptionName, type Position } from '@freehold/engine';
import { usesEditions } from '../board/editions.ts';

/** The options of version 1, which a header always lists. A later one is stored only when it is not at its default. */
const FIRST_OPTIONS: readonly string[] = [
  'dice',
  'sides',
  'maxRounds',
  'startingCash',
  'salary',
  'endAfterBankruptcies',
  'dealtDeeds',
  'jailFine',
  'houses',
  'hotels',
  'minimumBid',
  'auctions',
  'trading',
  'evenBuilding',
  'freeParkingPot',
  'doubleSalaryOnGo',
  'rentInJail',
  'lapBeforeBuying',
  'snakeEyesBonus',
];

type Setting = Pick<Position, 'board' | 'options'>;

/** A position as it is stored and sent, so that a reader of version 1 takes any that it could play. */
export function asStored<Game extends Setting>(position: Game): Game {
  const options = Object.entries(position.options).filter(
    ([name, value]) => FIRST_OPTIONS.includes(name) || value !== OPTIONS[name as OptionName].default,
  );
  return { ...position, options: Object.fromEntries(options) };
}

/** Whether a game from this position uses anything that a record of version 1 cannot hold. */
export function needsVersion2(position: Setting): boolean {
  const { options } = asStored(position);
  return Object.keys(options).some((name) => !FIRST_OPTIONS.includes(name)) || usesEditions(position.board);
}
