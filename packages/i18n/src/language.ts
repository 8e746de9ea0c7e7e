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
