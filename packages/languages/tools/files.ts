// The languages' files, in gettext's PO format.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inSense } from '@freehold/i18n/message';
import { po, type GetTextTranslation } from 'gettext-parser';
import { catalogueOf, type Catalogue } from './catalogue.ts';

/** The repository's folder, with a separator at its end. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const FOLDER = 'packages/languages/locales/';
const WHOLE_LINES = { foldLength: 0 };

/** A message in a language's file. */
export interface Item {
  readonly text: string;
  /** A translator's own remark, and flags such as `fuzzy`. */
  readonly comments?: { readonly translator?: string; readonly flag?: string };
}

/** What a language's file holds. The remarks at its head are its glossary. */
export interface LanguageFile {
  readonly head: string;
  readonly items: ReadonlyMap<string, Item>;
}

/** A language's file, from the repository's folder. */
export function pathOf(code: string): string {
  return `${FOLDER}${code}.po`;
}

/** The codes of the languages other than English: one for each file. */
export function translatedCodes(): string[] {
  return readdirSync(ROOT + FOLDER)
    .flatMap((name) => /^(?!en\.)(.+)\.po$/.exec(name)?.[1] ?? [])
    .sort();
}

function messagesOf(code: string): GetTextTranslation[] {
  try {
    const text = readFileSync(ROOT + pathOf(code), 'utf8')
      .replace(/^\ufeff/, '')
      .replace(/\r\n?/g, '\n');
    const { translations } = po.parse(text, { validation: true });
    return Object.values(translations).flatMap((group) => Object.values(group));
  } catch (cause) {
    throw new Error(`${pathOf(code)} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

/** Reads a language's file. */
export function readLanguage(code: string): LanguageFile {
  const messages = messagesOf(code);
  const items = messages.flatMap(({ msgid, msgctxt, msgstr: [text], comments }) => {
    const { translator, flag } = comments ?? {};
    return msgid ? [[inSense(msgid, msgctxt), { text, comments: { translator, flag } }] as const] : [];
  });
  return { head: messages.find(({ msgid }) => !msgid)?.comments?.translator ?? '', items: new Map(items) };
}

/** Reads the English catalogue, as `writeEnglish` left it. */
export function readEnglish(): Catalogue {
  return catalogueOf(
    messagesOf('en').flatMap(({ msgid, msgctxt, comments }) =>
      msgid
        ? { english: msgid, sense: msgctxt, files: comments?.reference?.split('\n') ?? [], notes: [] }
        : [],
    ),
  );
}

/** Writes the English catalogue, with where each message is used and what fills its holes. A new language starts as a copy. */
export function writeEnglish(catalogue: Catalogue): void {
  const messages = [...catalogue.values()].map(({ english, sense, files, notes }) => ({
    msgid: english,
    msgctxt: sense,
    msgstr: [''],
    comments: { reference: files.join('\n'), extracted: notes.join('\n') },
  }));
  write('en', 'Written by `npm run messages`. See docs/languages.md.', messages);
}

/** Writes a language's file with the catalogue's messages and no others. Those that it lacks are left empty. */
export function writeLanguage(code: string, catalogue: Catalogue, { head, items }: LanguageFile): void {
  const messages = [...catalogue].map(([key, { english, sense }]) => ({
    msgid: english,
    msgctxt: sense,
    msgstr: [items.get(key)?.text ?? ''],
    comments: items.get(key)?.comments,
  }));
  write(code, head, messages);
}

function write(code: string, head: string, messages: readonly GetTextTranslation[]): void {
  const header = { msgid: '', msgstr: [''], comments: { translator: head } };
  // The compiler keeps the order of the keys, and takes each message's sense from the message itself.
  const translations = {
    '': Object.fromEntries([['', header], ...messages.map((one, at) => [`#${at}`, one])]),
  };
  const headers = { 'Content-Type': 'text/plain; charset=utf-8', Language: code.replace('-', '_') };
  writeFileSync(ROOT + pathOf(code), po.compile({ charset: 'utf-8', headers, translations }, WHOLE_LINES));
}
