import {
  ATLANTIC_CITY,
  isDeed,
  MAX_AMOUNT,
  takesBuildings,
  type Board,
  type Deed,
  type Money,
  type Square,
  type SquareIndex,
  type Street,
} from '@freehold/engine';

const isStreet = (square: Square): square is Street => square.kind === 'street';

/** The standard board's streets, the cheapest first, and one for each price. */
const STANDARD = ATLANTIC_CITY.squares
  .filter(isStreet)
  .filter((street, place, all) => street.price !== all[place - 1]?.price);

const STANDARD_PRICE = 200;

/** Rents with one, two or more of a group held, for each 1 of the price. Past these they rise in equal steps. */
const BY_COUNT = { railroad: [1 / 8, 1 / 4, 1 / 2, 1], utility: [4 / 150, 10 / 150] };

/** What a street that takes no buildings earns for each 1 of its price, on a board with no other to go by. */
const ONE_RENT_SHARE = 1 / 2;

/** A figure as a deed would print it: whole, within bounds, and no more exact than a person would make it. */
export function rounded(figure: number): Money {
  if (figure <= 0) return 0;
  const step = figure < 100 ? 1 : figure < 1000 ? 5 : 25 * 10 ** (Math.floor(Math.log10(figure)) - 3);
  return Math.min(MAX_AMOUNT, Math.max(1, Math.round(figure / step) * step));
}

/** How many times the standard board's money a board's is: 1, 2, 5, 10 and so on, or a like fraction. */
export function scaleOf(squares: readonly Square[]): number {
  const prices = squares.flatMap((square) => (isDeed(square) && square.price > 0 ? [square.price] : []));
  const ratio = (prices.sort((a, b) => a - b)[prices.length >> 1] ?? STANDARD_PRICE) / STANDARD_PRICE;
  const power = 10 ** Math.floor(Math.log10(ratio));
  return power * ([1, 2, 5].find((digit) => ratio / power < digit * 1.5) ?? 10);
}

/** A railroad's rents or a utility's multipliers, or a street's rents. */
export function rentsOf(deed: Deed): readonly number[] {
  return deed.kind === 'utility' ? deed.multipliers : deed.rents;
}

/** A deed with other rents, which for a utility are its multipliers. */
export function withRents(deed: Deed, rents: readonly number[]): Deed {
  return deed.kind === 'utility' ? { ...deed, multipliers: rents } : { ...deed, rents };
}

/** Rents for a group of another size: cut short, or carried on as the standard board's would be. */
export function resizedRents(deed: Exclude<Deed, Street>, size: number): number[] {
  const shares = BY_COUNT[deed.kind];
  const rents = rentsOf(deed).slice(0, size);
  for (let held = rents.length; held < size; held++) {
    const last = rents[held - 1];
    if (held === 0) rents.push(rounded(deed.price * shares[0]));
    else if (held < shares.length) rents.push(rounded((last * shares[held]) / shares[held - 1]));
    else rents.push(rounded(Math.max(last, 2 * last - rents[held - 2])));
  }
  return rents;
}

/** A deed with the rents, and the house price, that suit its price in the money of the board's other squares. */
export function suggestedDeed(board: Board, index: SquareIndex, deed = board.squares[index] as Deed): Deed {
  const others = board.squares.filter((_, other) => other !== index);
  if (deed.kind !== 'street') {
    const start = BY_COUNT[deed.kind].map((share) => rounded(deed.price * share));
    return withRents(deed, resizedRents(withRents(deed, start) as typeof deed, rentsOf(deed).length));
  }
  if (takesBuildings(deed)) return { ...deed, ...standardFigures(deed.price, scaleOf(others)) };
  const like = others.filter(isStreet).find((street) => !takesBuildings(street) && street.price > 0);
  const share = like ? like.rents[0] / like.price : ONE_RENT_SHARE;
  return { ...deed, rents: [rounded(deed.price * share)], houseCost: 0 };
}

/** Rents between those of the two standard streets nearest in price, and in proportion beyond the first and last. */
function standardFigures(price: Money, scale: number): Pick<Street, 'rents' | 'houseCost'> {
  const standard = price / scale;
  const below = STANDARD.findLast((street) => street.price <= standard) ?? STANDARD[0];
  const above = STANDARD.find((street) => street.price >= standard) ?? below;
  if (above === below) {
    const times = price / below.price;
    return {
      rents: below.rents.map((rent) => rounded(rent * times)),
      houseCost: rounded(below.houseCost * times),
    };
  }
  const way = (standard - below.price) / (above.price - below.price);
  return {
    rents: below.rents.map((rent, level) => rounded((rent + way * (above.rents[level] - rent)) * scale)),
    houseCost: rounded(below.houseCost * scale),
  };
}

/** The suggestion for a square; `null` if it is no deed, or has those figures already. */
export function suggestionFor(board: Board, index: SquareIndex): Deed | null {
  const square = board.squares[index];
  if (!isDeed(square)) return null;
  const suggested = suggestedDeed(board, index);
  return JSON.stringify(suggested) === JSON.stringify(square) ? null : suggested;
}
