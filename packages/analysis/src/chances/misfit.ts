import {
  ATLANTIC_CITY,
  OPTIONS,
  PRESETS,
  RULE_SETS,
  type Board,
  type OptionName,
  type Options,
  type Position,
} from '@freehold/engine';

/** Why the chances of a game are only approximate: its board or its options are not those that the judge knows well. */
export type Misfit = 'board' | 'options';

const FITTED_OPTIONS: readonly OptionName[] = ['maxRounds', 'endAfterBankruptcies', 'dealtDeeds', 'trading'];
const SQUARE_FIGURES = ['kind', 'price', 'rents', 'houseCost', 'multipliers', 'amount', 'percent'];
const CARD_FIGURES = ['effect', 'to', 'spaces', 'house', 'hotel'];

/** What sets a game apart from the usual one and its presets, from which the judge learned most; `null` if nothing does. Names make no difference. */
export function misfitOf({ rules, board, options }: Position): Misfit | null {
  const figures = figuresOf(board);
  if (figuresOf(RULE_SETS[rules].boardFrom(ATLANTIC_CITY)) !== figures) return 'board';
  const isPlayedBy = (preset: Partial<Options>): boolean =>
    (Object.keys(options) as OptionName[]).every(
      (name) => FITTED_OPTIONS.includes(name) || options[name] === (preset[name] ?? OPTIONS[name].default),
    );
  return [{}, ...Object.values(PRESETS)].some(isPlayedBy) ? null : 'options';
}

function figuresOf({ squares, decks }: Board): string {
  return JSON.stringify([squares, decks.chance, decks.chest], [...SQUARE_FIGURES, ...CARD_FIGURES]);
}
