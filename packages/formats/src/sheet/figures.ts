import type { Board, Money } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { readSignedAmount } from '../notation/amount.ts';
import { attempt, reject } from '../problem.ts';
import { quoted } from '../text/wording.ts';

/** How a sheet writes its money. */
export type Currency = Pick<Board, 'currency' | 'currencyAfter'>;

const SIGNS_OF_CODES: Readonly<Record<string, string>> = { USD: '$', EUR: '€', GBP: '£', JPY: '¥' };
const SIGN = String.raw`[\p{L}\p{Sc}]{1,3}[\p{Sc}.]?`;
const SIGNED = new RegExp(
  String.raw`^(-?)(${SIGN})? ?(-?\d(?:[\d.,'’ ]*\d)?(?:e[+-]?\d+)?(?: ?[km](?!\p{L}))?)(?:[.,]-+)? ?(${SIGN})?$`,
  'iu',
);
const SIGNED_HEADING = new RegExp(String.raw`^(.+?) ?(?:[([](?:in )?(${SIGN})[)\]]|(?:in )?(\p{Sc}))$`, 'u');

/** A sign, with the usual one in place of a code such as `EUR`. */
export function signFor(written: string): string {
  return SIGNS_OF_CODES[written.toUpperCase()] ?? written;
}

/** A heading such as `Price (£)`, as its words and its sign. */
export function splitHeading(heading: string): { words: string; sign?: string } {
  const [, words = heading, inBrackets, bare] = SIGNED_HEADING.exec(heading.slice(0, LIMITS.name)) ?? [];
  const sign = inBrackets ?? bare;
  return { words, sign: sign && signFor(sign) };
}

function splitCell(cell: string): { figure: string; sign?: string; isAfter: boolean } | null {
  const parts = cell.length > LIMITS.name ? null : SIGNED.exec(cell.normalize('NFKC').replace('−', '-'));
  if (!parts || (parts[2] && parts[4])) return null;
  const [, minus, before, figure, after] = parts;
  const sign = before ?? after;
  return { figure: minus + figure, sign: sign && signFor(sign), isAfter: after !== undefined };
}

/**
 * The sign that a sheet states, or else the one in its cells. Letters count only if most prices have them, since
 * `ca. 60` is no currency.
 */
export function currencyOf(
  stated: string | undefined,
  prices: readonly string[],
  others: readonly string[],
): Currency {
  const ofPrices = prices.map(splitCell).filter((cell) => !cell || /[1-9]/.test(cell.figure));
  const cells = [...ofPrices, ...others.map(splitCell)];
  const signs = ofPrices.map((cell) => cell?.sign);
  const usual = [...new Set(signs)].find(
    (sign) => signs.filter((other) => other === sign).length > Math.max(signs.length / 2, 1),
  );
  const currency = stated ?? usual ?? cells.find((cell) => /\p{Sc}/u.test(cell?.sign ?? ''))?.sign ?? '$';
  const isAfter = cells.find((cell) => cell?.sign === currency)?.isAfter;
  return { currency, ...(isAfter && { currencyAfter: true }) };
}

/**
 * A figure as a board file would write it. Money is whole, so a point or a comma before three digits groups thousands,
 * in any country, and before one or two it starts a fraction.
 */
function plainFigure(figure: string): string {
  if (/^\d+([.,]\d+)?e[+-]?\d+$/i.test(figure)) return String(Number(figure.replace(',', '.')));
  // `1.500M` could be either.
  if (/\.\d{3} ?[km]$/i.test(figure)) return '';
  const [, units, fraction = '', letter] = /^(.*?)(?:[.,](\d\d?))? ?([km]?)$/i.exec(
    figure,
  ) as RegExpExecArray;
  const isGrouped = /^-?[1-9]\d{0,2}(?:([.,'’ ])\d{3})(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/.test(units);
  return (isGrouped ? units.replace(/[^\d-]/g, '') : units) + (fraction && `.${fraction}`) + letter;
}

/** The amount in a cell, which may be negative. `what` says whose it is, for the message. */
export function readFigure(cell: string, { currency }: Currency, what: string): Money {
  const { figure = '', sign = currency } = splitCell(cell) ?? {};
  const amount = attempt(() => readSignedAmount(plainFigure(figure), currency));
  const bare = (text: string): string => text.toLowerCase().replace(/\.$/, '');
  if (amount.ok && bare(sign) === bare(currency)) return amount.value;
  return reject(
    'bad-value',
    amount.ok && /\p{Sc}/u.test(sign)
      ? t`${what} is ${quoted(cell)}, but the sheet's money is ${currency}.`
      : t`${what} must be a whole amount, such as 1500, not ${quoted(cell)}.`,
  );
}
