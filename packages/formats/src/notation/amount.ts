import type { Money } from '@freehold/engine';
import { t } from '@freehold/i18n';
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

/** The figure in text that has a currency sign before or after it; `null` if it has no sign. */
export function withoutSign(text: string, currency = '$'): string | null {
  const trimmed = text.trim();
  const signed = /^(-?)\p{Sc} *(-?\d.*)$|^(-?\d[\d,._ ]*)\p{Sc}$/u.exec(trimmed);
  if (signed) return signed[3] ?? signed[1] + signed[2];
  const [lower, sign] = [trimmed.toLowerCase(), currency.trim().toLowerCase()];
  let figure = '';
  if (lower.startsWith(sign)) figure = lower.slice(sign.length);
  else if (lower.endsWith(sign)) figure = lower.slice(0, -sign.length);
  return wholeNumberIn(figure) === null ? null : figure;
}

/** An amount of money, which may be negative. */
export function readSignedAmount(text: string, currency?: string): Money {
  const figure = withoutSign(text, currency) ?? text;
  const amount = wholeNumberIn(figure);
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

/** Reads `1500`, `$1,500` or `£1,500`. `currency` is a board's own sign, which may be letters. */
export function parseAmount(text: string, currency?: string): Parsed<Money> {
  return attempt(() => readAmount(text, currency));
}
