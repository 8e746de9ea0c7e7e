import { layoutOf, type Board, type Money } from '@freehold/engine';
import { formatNumber, isEnglish, symbolPlace, type Phrase } from '@freehold/i18n';

/** How a board writes its money. */
export type Currency = Pick<Board, 'currency' | 'currencyAfter'>;

/** Where deeds cost this much on average, amounts in full are too long for a panel or a button. */
const LONG_PRICE = 10_000;

/** An amount in the board's currency, in full: `$1,500`, `-£20` or `1,500 kr`. */
export function formatMoney({ board }: { readonly board: Currency }, amount: Money, places = 0): string {
  const rounded = Math.round(amount * 10 ** places) / 10 ** places;
  return signed(board, rounded, formatNumber(Math.abs(rounded), places));
}

/** An amount in full, as a phrase. */
export function money(cast: { readonly board: Currency }, amount: Money): Phrase {
  return [{ kind: 'money', text: formatMoney(cast, amount) }];
}

/** An amount where room is short: `$1.2M` or `$600K` on a board of large sums, and on any other in full. */
export function shortMoney({ board }: { readonly board: Board }, amount: Money): string {
  const figure = hasLargeSums(board) && abbreviated(board, amount, 3);
  return figure ? signed(board, amount, figure) : formatMoney({ board }, amount);
}

/** An amount that a player acts on, where room is short: as `shortMoney` has it, unless that would drop a digit. */
export function exactShortMoney(cast: { readonly board: Board }, amount: Money): string {
  const digits = String(Math.abs(amount)).replace(/0+$/, '');
  return digits.length <= 3 ? shortMoney(cast, amount) : formatMoney(cast, amount);
}

/** The ways to write an amount of 0 or more in ever less room, down to a bare figure such as `1.2M`. */
export function moneySpellings({ board }: { readonly board: Board }, amount: Money): string[] {
  const figures = figureSpellings({ board }, amount);
  return [shortMoney({ board }, amount), signed(board, amount, figures[0]), ...figures];
}

/** The ways to write a figure of 0 or more with no sign, in ever less room: `12500`, `12.5K` and `12K`. */
export function figureSpellings({ board }: { readonly board: Board }, amount: number): string[] {
  const short = [3, 2].flatMap((digits) => abbreviated(board, amount, digits) ?? []);
  if (!hasLargeSums(board) || short.length === 0) return [String(amount), ...short];
  // Where most prices are in millions, the M goes without saying.
  const isMillions = layoutOf(board).averagePrice >= 1e6 && amount >= 1e5 && amount < 1e7;
  return isMillions ? [...short, formatNumber(Math.floor(amount / 1e5) / 10, 1)] : short;
}

/** Whether a board's amounts are too long to write in full where room is short. */
export function hasLargeSums(board: Board): boolean {
  return layoutOf(board).averagePrice >= LONG_PRICE;
}

/** Where a board's sign stands. In English the board says; elsewhere the locale does, if the sign is a currency's symbol. */
export function signPlace({ currency, currencyAfter }: Currency): ReturnType<typeof symbolPlace> {
  const isOwn = isEnglish() || !/^\p{Sc}$/u.test(currency);
  return isOwn ? { isAfter: Boolean(currencyAfter), gap: currencyAfter ? ' ' : '' } : symbolPlace();
}

function signed(board: Currency, amount: Money, figure: string): string {
  const { isAfter, gap } = signPlace(board);
  return (amount < 0 ? '-' : '') + (isAfter ? figure + gap + board.currency : board.currency + gap + figure);
}

/** Digits are cut off, never rounded up, so that nobody seems to have what they have not. */
function abbreviated({ currency }: Currency, amount: Money, digits: number): string | null {
  const size = Math.abs(Math.round(amount));
  if (size < 1000 || /^[km]$/i.test(currency.trim())) return null;
  const [unit, letter] = size < 1e6 ? [1e3, 'K'] : [1e6, 'M'];
  let places = Math.max(digits - String(Math.floor(size / unit)).length, 0);
  const kept = Math.floor((size * 10 ** places) / unit);
  const figure = kept / 10 ** places;
  for (let rest = kept; places > 0 && rest % 10 === 0; rest /= 10) places--;
  return formatNumber(figure, places) + letter;
}
