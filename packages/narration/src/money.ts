import { layoutOf, type Board, type Money } from '@freehold/engine';
import { formatNumber, type Phrase } from '@freehold/i18n';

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
  const figure = layoutOf(board).averagePrice >= LONG_PRICE && abbreviated(board, amount, 3);
  return figure ? signed(board, amount, figure) : formatMoney({ board }, amount);
}

/** The ways to write an amount in ever less room, down to a bare figure such as `1.2M`. */
export function moneySpellings({ board }: { readonly board: Board }, amount: Money): string[] {
  const minus = amount < 0 ? '-' : '';
  const plain = String(Math.abs(Math.round(amount)));
  const short = [3, 2].flatMap((digits) => abbreviated(board, amount, digits) ?? []);
  const figures = plain.length > 5 && short.length > 0 ? short : [plain, ...short];
  return [
    shortMoney({ board }, amount),
    signed(board, amount, figures[0]),
    ...figures.map((figure) => minus + figure),
  ];
}

function signed({ currency, currencyAfter }: Currency, amount: Money, figure: string): string {
  return (amount < 0 ? '-' : '') + (currencyAfter ? `${figure} ${currency}` : currency + figure);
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
