import {
  ATLANTIC_CITY,
  OPTIONS,
  RULE_SETS,
  type Board,
  type OptionName,
  type Position,
} from '@freehold/engine';

/** Why the chances of a game are only approximate: its board or its options are not those that the model has seen. */
export type Misfit = 'board' | 'options';

const FITTED_OPTIONS: readonly OptionName[] = ['maxRounds', 'endAfterBankruptcies', 'dealtDeeds', 'trading'];
const SQUARE_FIGURES = ['kind', 'price', 'rents', 'houseCost', 'multipliers', 'amount', 'percent'];
const CARD_FIGURES = ['effect', 'to', 'spaces', 'house', 'hotel'];

/** What sets a game apart from those that the model was fitted to; `null` if nothing does. Names make no difference. */
export function misfitOf({ rules, board, options }: Position): Misfit | null {
  const figures = figuresOf(board);
  if (figuresOf(RULE_SETS[rules].boardFrom(ATLANTIC_CITY)) !== figures) return 'board';
  const isUsual = (name: OptionName): boolean =>
    FITTED_OPTIONS.includes(name) || options[name] === OPTIONS[name].default;
  return (Object.keys(options) as OptionName[]).every(isUsual) ? null : 'options';
}

function figuresOf({ squares, decks }: Board): string {
  return JSON.stringify([squares, decks.chance, decks.chest], [...SQUARE_FIGURES, ...CARD_FIGURES]);
}
