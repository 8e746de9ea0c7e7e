import {
  MAX_AMOUNT,
  optionNamesOf,
  OPTIONS,
  optionsOn,
  type Board,
  type Card,
  type Money,
  type Options,
  type Square,
} from '@freehold/engine';

/** The keys under which squares and cards hold money. The dice times a multiplier is money too. */
const MONEY_KEYS = [
  'price',
  'rents',
  'houseCost',
  'multipliers',
  'amount',
  'house',
  'hotel',
  'diceMultiplier',
];

/** Sets a board's own rules. Those at their defaults are left out. */
export function withOwnOptions({ options: _old, ...board }: Board, options: Partial<Options>): Board {
  const own = optionNamesOf('classic').filter(
    (name) => options[name] !== undefined && options[name] !== OPTIONS[name].default,
  );
  if (own.length === 0) return board;
  return { ...board, options: Object.fromEntries(own.map((name) => [name, options[name]])) };
}

/** Writes the currency sign after amounts, or before them. */
export function withSignAfter({ currencyAfter: _old, ...board }: Board, isAfter: boolean): Board {
  return isAfter ? { ...board, currencyAfter: true } : board;
}

/** A board with every amount multiplied, its rules' too; `null` if one would be too large. Nothing shrinks to 0. */
export function scaleMoney(board: Board, factor: number): Board | null {
  let largest = 0;
  const scale = (amount: Money): Money => {
    const scaled = amount > 0 ? Math.max(1, Math.round(amount * factor)) : 0;
    largest = Math.max(largest, scaled);
    return scaled;
  };
  const scaleIn = <Holder extends Square | Card>(holder: Holder): Holder => {
    const figures = Object.entries(holder)
      .filter(([key]) => MONEY_KEYS.includes(key))
      .map(([key, value]) => [key, Array.isArray(value) ? value.map(scale) : scale(value)]);
    return { ...holder, ...Object.fromEntries(figures) };
  };
  const options = optionsOn(board, 'classic');
  const amounts = optionNamesOf('classic')
    .filter((name) => OPTIONS[name].kind === 'money')
    .map((name) => [name, scale(options[name] as Money)]);
  const squares = board.squares.map(scaleIn);
  const decks = { chance: board.decks.chance.map(scaleIn), chest: board.decks.chest.map(scaleIn) };
  if (largest > MAX_AMOUNT) return null;
  return withOwnOptions({ ...board, squares, decks }, { ...options, ...Object.fromEntries(amounts) });
}
