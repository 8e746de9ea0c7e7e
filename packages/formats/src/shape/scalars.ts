import { formatNumber, t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { readSignedAmount, wholeNumberIn } from '../notation/amount.ts';
import { reject, type Path } from '../problem.ts';
import { cleanName, hasControls } from '../text/fold.ts';
import { findChoice, readChoice } from '../text/nearest.ts';
import { anyOf, quoted, shown } from '../text/wording.ts';
import { hinted, type Shape } from './shape.ts';

/** Rejects a value of the wrong kind. */
export function rejectKind(key: Path[number], wanted: string, value: unknown): never {
  return reject('bad-value', t`${quoted(String(key))} must be ${wanted}, not ${shown(value)}.`);
}

/** One line of text, without stray spaces or control characters. */
export function text(longest: number): Shape<string> {
  return {
    schema: { type: 'string', minLength: 1, maxLength: longest },
    read(value, key) {
      const isText = typeof value === 'string' || typeof value === 'number';
      const clean = isText ? cleanName(String(value)) : '';
      if (clean === '') rejectKind(key, t`text`, value);
      if (clean.length > 2 * longest || [...clean].length > longest) {
        reject(
          'past-limit',
          t`${quoted(clean)} is too long: the limit is ${formatNumber(longest)} characters.`,
        );
      }
      if (hasControls(clean)) reject('bad-value', t`${quoted(clean)} holds a control character.`);
      return clean;
    },
  };
}

/** A square, by index or by name. Which one it is can be told only once the board is known. */
export const squareName = hinted(text(2 * LIMITS.name), { type: ['string', 'integer'] });

function assertRange(figure: number, least: number, most: number, key: Path[number], value: unknown): number {
  // JSON can spell -0, and adding 0 makes it 0.
  if (figure >= least && figure <= most) return figure + 0;
  const isOpenEnded = most >= LIMITS.amount && figure < least;
  const range = isOpenEnded
    ? t`${formatNumber(least)} or more`
    : t`from ${formatNumber(least)} to ${formatNumber(most)}`;
  return rejectKind(key, range, Number.isSafeInteger(figure) ? figure : value);
}

/** A whole number, perhaps in quotes. */
export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): Shape<number> {
  return {
    schema: { type: 'integer', minimum: least, maximum: most },
    read(value, key) {
      const figure = typeof value === 'string' ? wholeNumberIn(value) : value;
      if (!Number.isInteger(figure)) rejectKind(key, t`a whole number`, value);
      return assertRange(figure as number, least, most, key, value);
    },
  };
}

/** A whole number of hundredths, perhaps with its `%`. */
export function percent(least: number): Shape<number> {
  const figure = whole(least, 100);
  return {
    ...figure,
    read: (value, key) => figure.read(typeof value === 'string' ? value.replace(/%\s*$/, '') : value, key),
  };
}

/** Money: `1500`, `"$1,500"`, `£1,500` or `1.5K`. `currency` is a board's own sign, which may be letters. */
export function amount(least = 0, most: number = LIMITS.amount, currency?: string): Shape<number> {
  return {
    schema: { type: ['integer', 'string'], minimum: least, maximum: most, pattern: '\\d' },
    read(value, key) {
      const figure = typeof value === 'string' ? readSignedAmount(value, currency) : value;
      if (!Number.isInteger(figure)) rejectKind(key, t`a whole amount`, value);
      return assertRange(figure as number, least, most, key, value);
    },
  };
}

/** True or false, by any of their usual words. */
export const flag: Shape<boolean> = {
  schema: { type: 'boolean' },
  read(value, key) {
    if (typeof value === 'boolean') return value;
    const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
    if (['true', 'yes', 'y', 'on', '1'].includes(word)) return true;
    if (['false', 'no', 'n', 'off', '0'].includes(word)) return false;
    return rejectKind(key, t`true or false`, value);
  },
};

/** One of some fixed words. `noun` says what they are. */
export function choice<const Choice extends string>(noun: string, choices: readonly Choice[]): Shape<Choice> {
  return {
    schema: { enum: choices },
    read: (value, key) =>
      typeof value === 'string' ? readChoice(value, choices, noun) : rejectKind(key, t`a ${noun}`, value),
  };
}

/** A figure, or a word that stands in for one, such as `unlimited`. */
export function orWord<Meaning>(
  figure: Shape<number>,
  words: Readonly<Record<string, Meaning>>,
): Shape<number | Meaning> {
  const names = Object.keys(words);
  return {
    schema: { anyOf: [figure.schema, { enum: names }] },
    read(value, key) {
      if (typeof value !== 'string' || !/\p{L}/u.test(value)) return figure.read(value, key);
      const word = findChoice(value, names);
      return word === undefined ? rejectKind(key, t`a whole number or ${anyOf(names)}`, value) : words[word];
    },
  };
}
