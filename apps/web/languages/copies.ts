import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Language } from '@freehold/i18n';
import { inliner } from './inline.ts';

/** A script's name, where a string ends with it. */
const NAME = /[\w.-]+\.js(?=["'`\\])/g;

/** The scripts that are asked for by a name that never changes. */
const ENTRIES = ['handler.js', 'service-worker.js'];

/** The adapter's own server, which `freehold serve` does not use. */
const UNUSED = 'index.js';

/** The scripts of a build in another language. */
export interface Copy {
  readonly code: string;
  /** By their paths, the scripts that differ from the English ones. */
  readonly scripts: ReadonlyMap<string, string>;
  /** Makes text name those scripts in place of the English ones. */
  readonly renamed: (text: string) => string;
}

/**
 * Copies a built app's scripts into each language, so that a visitor is sent one language and no English. A script
 * with no words, and which names none that has, is shared by all.
 */
export function copiesOf(folder: string, languages: readonly Language[]): Copy[] {
  const originals = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js') && path !== UNUSED)
    .sort()
    .map((path) => {
      const english = readFileSync(join(folder, path), 'utf8');
      return {
        path: join(folder, path),
        english,
        names: english.match(NAME) ?? [],
        inline: inliner(english),
      };
    });

  return languages.map((language) => {
    const texts = originals.map((original) => ({ ...original, text: original.inline(language) }));
    const differing = new Set(
      texts.filter(({ text, english }) => text !== english).map(({ path }) => basename(path)),
    );
    for (const name of differing)
      for (const { path, names } of texts)
        if (names.some((one) => one === name)) differing.add(basename(path));

    // Browsers keep a script for ever under its name, so the name changes with the translation.
    const hash = texts.reduce((all, { text }) => all.update(text), createHash('sha256')).digest('hex');
    const nameOf = (name: string): string => {
      const mark = ENTRIES.includes(name) ? language.locale : `${language.locale}-${hash.slice(0, 8)}`;
      return differing.has(name) ? name.replace(/\.js$/, `.${mark}.js`) : name;
    };
    const renamed = (text: string): string => text.replace(NAME, nameOf);
    const scripts = texts
      .filter(({ path }) => differing.has(basename(path)))
      .map(({ path, text }) => [join(path, '..', nameOf(basename(path))), renamed(text)] as const);
    return { code: language.locale, scripts: new Map(scripts), renamed };
  });
}
