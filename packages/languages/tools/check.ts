import type { Translation } from '@freehold/i18n';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Catalogue, Entry } from './catalogue.ts';
import type { LanguageFile } from './files.ts';

type Token = string | [name: string, kind?: string, cases?: Record<string, Token[] | number | undefined>];

/** The holes that a message uses, at any depth. */
function holesIn(tokens: readonly Token[]): Exclude<Token, string>[] {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    return [
      token,
      ...Object.values(token[2] ?? {}).flatMap((one) => (Array.isArray(one) ? holesIn(one) : [])),
    ];
  });
}

/** A message in ICU's notation, as Lingui runs it. */
export function compile(text: string): Translation {
  return compileMessageOrThrow(text) as Translation;
}

/** The forms that a plural needs. Spanish, French and Portuguese also have one for round millions, which no count of ours is. */
function pluralFormsOf(code: string): string[] {
  const rules = new Intl.PluralRules(code);
  return [...new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))])];
}

/** What is wrong with a translation of a message; `null` if nothing is. */
export function flawIn(text: string, { english, spare = [] }: Entry, code: string): string | null {
  if (text.trim() === '') return 'it is not translated';
  let holes;
  try {
    holes = holesIn(compile(text) as Token[]);
  } catch (error) {
    return `it is not in ICU's notation: ${(error as Error).message.split('\n')[0]}`;
  }
  const wanted = holesIn(compile(english) as Token[]).map(([name]) => name);
  const unknown = holes.find(([name]) => !wanted.includes(name) && !spare.includes(name));
  if (unknown) return `the English has no {${unknown[0]}}`;
  const lost = wanted.find((name) => !holes.some((hole) => hole[0] === name));
  if (lost) return `it lacks {${lost}}`;
  for (const [name, kind, cases = {}] of holes) {
    if (kind && kind !== 'plural' && kind !== 'select') return `{${name}} cannot be a ${kind}`;
    const missing =
      kind && (kind === 'plural' ? pluralFormsOf(code) : ['other']).find((form) => !(form in cases));
    if (missing) return `{${name}} lacks the form "${missing}"`;
  }
  return null;
}

/** Everything that is wrong with a language's file, a line for each. */
export function flawsOf(code: string, { items }: LanguageFile, catalogue: Catalogue): string[] {
  const flaws = [...catalogue].flatMap(([key, entry]) => {
    const flaw = flawIn(items.get(key)?.text ?? '', entry, code);
    return flaw ? `${JSON.stringify(entry.english)}: ${flaw}` : [];
  });
  const unused = [...items.keys()].filter((key) => !catalogue.has(key));
  return [...flaws, ...unused.map((key) => `${JSON.stringify(key)}: nothing uses it`)];
}
