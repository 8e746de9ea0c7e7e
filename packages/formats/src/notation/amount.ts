import type { Money } from '@freehold/engine';
import { asNotation, formatNumber, isEnglish, t } from '@freehold/i18n';
import { attempt, reject, type Parsed } from '../problem.ts';
import { quoted } from '../text/wording.ts';

const WHOLE = /^(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+|\d+(?:_\d{3})+)(?:\.00?)?$/;
const LONGEST_NUMBER = 40;

/** The whole number that text spells, perhaps signed or with its thousands grouped; `null` if it spells none. */
export function wholeNumberIn(text: string): number | null {
  if (text.length > LONGEST_NUMBER) return null;
  const plain = text.normalize('NFKC').trim();
  const digits = plain.replace(/^[-−+]/, '');
  if (!WHOLE.test(digits)) return null;
  const size = Number(digits.replace(/[, _]/g, ''));
  return /^[-−]/.test(plain) ? 0 - size : size;
}

/** The digits that each multiplier stands for. */
const ZEROS: Readonly<Record<string, number>> = { k: 3, m: 6 };

/** The whole number that an amount without its sign spells: `1,500`, `600K` or `1.2M`; `null` if it spells none. */
function figureIn(text: string, currency: string): number | null {
  const [, units, fraction = '', letter] =
    /^([^.]{1,20}?)(?:\.(\d{1,9}))? ?([km])$/.exec(text.normalize('NFKC').trim().toLowerCase()) ?? [];
  if (!letter) return wholeNumberIn(text);
  const digits = fraction.replace(/0+$/, '');
  const size = wholeNumberIn(units);
  if (size === null || letter === currency.toLowerCase() || digits.length > ZEROS[letter]) return null;
  // Joined as digits, since 8.2 times a million is not whole in floating point.
  return Number(`${/^[-−]/.test(units) ? '-' : ''}${Math.abs(size)}${digits.padEnd(ZEROS[letter], '0')}`);
}

/** The figure in text that has a currency sign before or after it; `null` if it has no sign. */
export function withoutSign(text: string, currency = '$'): string | null {
  const trimmed = text.trim();
  const [lower, sign] = [trimmed, currency].map((each) => each.normalize('NFKC').toLowerCase());
  // The stop of `kr.` is often left out.
  const figures = [sign, sign.replace(/(?<=\p{L})\.$/u, '')].flatMap((own) => [
    ...(lower.startsWith(own) ? [lower.slice(own.length)] : []),
    ...(lower.endsWith(own) ? [lower.slice(0, -own.length)] : []),
  ]);
  const figure = figures.find((each) => figureIn(each, currency) !== null);
  if (figure !== undefined) return figure;
  const signed = /^(-?)\p{Sc} *(-?\d.*)$|^(-?\d[\d,._ ]*(?:[km] *)?)\p{Sc}$/iu.exec(trimmed);
  return signed && (signed[3] ?? signed[1] + signed[2]);
}

/** An amount of money, which may be negative. */
export function readSignedAmount(text: string, currency = '$'): Money {
  const figure = withoutSign(text, currency) ?? text;
  const amount = figureIn(figure, currency);
  if (amount !== null) return amount;
  const hint = /^\s*-?\d+[.,]\d+\s*$/.test(figure)
    ? t`Money is whole, and only a comma groups thousands: write 1500 or 1,500.`
    : t`Write it like 1500 or $1,500.`;
  return reject('bad-value', t`${quoted(text)} is not an amount. ${hint}`);
}

/** An amount of money that can be paid. */
export function readAmount(text: string, currency?: string): Money {
  const amount = readSignedAmount(text, currency);
  if (amount < 0) reject('bad-value', t`An amount cannot be negative, as ${quoted(text)} is.`);
  if (!Number.isSafeInteger(amount))
    reject('past-limit', t`${quoted(text)} is more money than a game can hold.`);
  return amount;
}

/** Reads `1500`, `$1,500`, `1,500 kr` or `1.5K`. `currency` is a board's own sign, which may be letters. */
export function parseAmount(text: string, currency?: string): Parsed<Money> {
  return attempt(() => readAmount(text, currency));
}

/** Reads an amount as it is typed in a form, where the locale's marks stand for the notation's: `1.500 €` or `1,2M`. */
export function parseTypedAmount(text: string, currency?: string): Parsed<Money> {
  const parsed = parseAmount(asNotation(text), currency);
  if (parsed.ok || isEnglish() || parsed.problem.code !== 'bad-value') return parsed;
  const message = t`${quoted(text)} is not an amount. Write a whole sum, like 1500 or ${formatNumber(15_000)}.`;
  return { ok: false, problem: { ...parsed.problem, message } };
}
