const LONGEST_QUOTE = 60;

/** Someone's own text inside a message: in quotes, cut short, and with control characters spelt out. */
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown);
}

/** A list as a sentence has it: `a, b or c`. */
export function listed(items: readonly string[], joiner: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** A whole number with its thousands grouped. */
export function grouped(figure: number): string {
  return String(figure).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun: `1 house`, `33 houses`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A value that was found where another kind was wanted. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (value === null || value === undefined) return 'nothing';
  if (typeof value !== 'object') return String(value);
  return Array.isArray(value) ? 'a list' : 'keys and values';
}
