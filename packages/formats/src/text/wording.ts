import { list, t, type Phrase } from '@freehold/i18n';

const LONGEST_QUOTE = 60;

/** Someone's own text inside a message: in quotes, cut short, and with control characters spelt out. */
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown);
}

/** A list of choices: `a, b or c`. */
export function anyOf(items: readonly string[]): Phrase {
  return list(items, 'disjunction');
}

/** A value that was found where another kind was wanted. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (value === null || value === undefined) return t`nothing`;
  if (typeof value !== 'object') return String(value);
  return Array.isArray(value) ? t`a list` : t`keys and values`;
}
