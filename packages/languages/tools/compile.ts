import { SOURCES, type Language, type Source, type Translation } from '@freehold/i18n';
import { fingerprintOf } from '@freehold/i18n/message';
import type { Catalogue, Entry } from './catalogue.ts';
import { compile } from './check.ts';
import { pathOf, readEnglish, readLanguage, translatedCodes, type LanguageFile } from './files.ts';

/** The files whose messages a server sends. It always sends them in English. */
const SERVED = /^packages\/(server\/|table\/src\/staleness|formats\/src\/notation\/(players|typed-name))/;

const PLURAL = /\{(\d+), plural, one \{(.*?)\} other \{(.*?)\}\}/g;

/** Every language but English, ready to use. */
export function compileLanguages(): Language[] {
  const catalogue = readEnglish();
  return translatedCodes().map((code) => compileLanguage(code, readLanguage(code), catalogue));
}

/** A language, ready to use. A message that its file lacks stays English. */
export function compileLanguage(code: string, { items }: LanguageFile, catalogue: Catalogue): Language {
  const messages: Record<string, Translation> = {};
  const tables: Partial<Record<Source, Record<string, Translation>>> = {};
  for (const [key, entry] of catalogue) {
    const text = items.get(key)?.text;
    if (!text) continue;
    const translation = compileIn(code, text);
    const source = SOURCES.find((one) => one === entry.sense);
    if (!source) messages[key] = translation;
    const table = source ?? (entry.files.some((file) => SERVED.test(file)) && 'server words');
    if (table)
      for (const english of wordingsOf(entry)) (tables[table] ??= {})[fingerprintOf(english)] = translation;
  }
  return { locale: code, messages, tables };
}

function compileIn(code: string, text: string): Translation {
  try {
    return compile(text);
  } catch (cause) {
    throw new Error(`${pathOf(code)}: ${JSON.stringify(text)} is not in ICU's notation.`, { cause });
  }
}

/** A message's English as it arrives, for one and for more. */
function wordingsOf({ english }: Entry): string[] {
  return [0, 1].map((form) =>
    english
      .replace(PLURAL, (_, place, ...forms) => forms[form].replace('#', `{${place}}`))
      .replaceAll("''", "'"),
  );
}
