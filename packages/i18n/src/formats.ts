import { locale } from './catalogue.ts';
import { asPhrase, textOf, type Phrase } from './phrase.ts';

const formatters = new Map<string, unknown>();

/** Formatters are slow to make, so each is made once. */
function once<Formatter>(kind: string, make: (locale: string) => Formatter): Formatter {
  const key = locale() + kind;
  if (!formatters.has(key)) formatters.set(key, make(locale()));
  return formatters.get(key) as Formatter;
}

function digits(style: 'decimal' | 'percent', places: number): Intl.NumberFormat {
  const options = { style, minimumFractionDigits: places, maximumFractionDigits: places };
  return once(style + places, (locale) => new Intl.NumberFormat(locale, options));
}

/** A number, such as `1,500`, to so many decimal places. */
export function formatNumber(number: number, places = 0): string {
  return digits('decimal', places).format(number);
}

/** A fraction as a percentage. */
export function percent(fraction: number, places = 1): string {
  return digits('percent', places).format(fraction);
}

/** "A", "A and B" or "A, B and C"; the same with "or"; or as a `unit`, with commas alone. */
export function list(items: readonly (Phrase | string)[], type: Intl.ListFormatType = 'conjunction'): Phrase {
  // Most locales put an "and" even between units, and these may be alternatives.
  if (type === 'unit')
    return items.flatMap((item, place) => [...asPhrase(place > 0 ? ', ' : ''), ...asPhrase(item)]);
  // The words are needed too, since Spanish says "e" for "y" before the sound of an i.
  const words = items.map((item) => textOf(asPhrase(item)) || ' ');
  let next = 0;
  return once(type, (locale) => new Intl.ListFormat(locale, { type }))
    .formatToParts(words)
    .flatMap((part) => asPhrase(part.type === 'element' ? items[next++] : part.value));
}

/** Words with a capital first letter. */
export function capitalized(words: string): string {
  return words.charAt(0).toLocaleUpperCase(locale()) + words.slice(1);
}

/** A label as a part of a sentence. In German it stays as it is, since its first word may be a noun. */
export function uncapitalized(words: string): string {
  if (locale().startsWith('de')) return words;
  return words.replace(/^\p{Lu}(?=[\p{Ll} ])/u, (capital) => capital.toLocaleLowerCase(locale()));
}

/** Whether the language is English, in which files, the notation and built-in words are written. */
export function isEnglish(): boolean {
  return locale().startsWith('en');
}

/** The code of the language in use, as its file is named. */
export function languageCode(): string {
  return isEnglish() ? 'en' : locale();
}

/** Where the locale puts a currency's symbol, and what it puts between that and the figure. */
export function symbolPlace(): { readonly isAfter: boolean; readonly gap: string } {
  return once('symbol', (locale) => {
    const parts = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' }).formatToParts(1);
    const gap = parts.find(({ type }) => type === 'literal')?.value ?? '';
    return { isAfter: parts[0].type !== 'currency', gap };
  });
}

/** A figure typed in the locale's way, such as `1.500` or `1,2M`, as the notation writes it. */
export function asNotation(typed: string): string {
  if (!formatNumber(0.5, 1).includes(',')) return typed;
  return typed.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
}
