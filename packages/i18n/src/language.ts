import type { Messages } from '@lingui/core';

/** A message as Lingui compiles it. */
export type Translation = Exclude<Messages[string], string>;

/** Translations, by the fingerprint of their English. */
export type Table = Readonly<Record<string, Translation>>;

/** Where English arrives as data, and is translated by matching it. */
export const SOURCES = ['board words', 'chart words', 'lesson words', 'server words'] as const;

/** One of the `SOURCES`. */
export type Source = (typeof SOURCES)[number];

/** A language, compiled from its file. */
export interface Language {
  readonly locale: string;
  /** By their English. */
  readonly messages: Readonly<Record<string, Translation>>;
  readonly tables: Readonly<Partial<Record<Source, Table>>>;
}

/** English needs no translations, since every message is written in it where it is used. */
export const ENGLISH: Language = { locale: 'en-GB', messages: {}, tables: {} };

/**
 * The first of the wanted locales that can be served, by its whole tag or else by its language alone; failing that, `en`.
 * The static site's page holds a copy of this function, so it calls nothing of ours.
 */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted) {
    const [language, region] = tag
      .trim()
      .toLowerCase()
      .split(/[-_.@:;]/);
    const kin = offered.filter((code) => code.toLowerCase().split('-')[0] === language);
    if (kin.length > 0) return kin.find((code) => code.toLowerCase() === `${language}-${region}`) ?? kin[0];
  }
  return 'en';
}

/** What a language calls itself: "Deutsch" for `de`. */
export function ownNameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
