import { inSense } from '@freehold/i18n/message';

/** A message of the English catalogue. */
export interface Entry {
  /** Its English, in ICU's notation. */
  readonly english: string;
  /** What tells it from another message with the same English, or the source of English that is data. */
  readonly sense?: string;
  /** The files that use it. */
  readonly files: string[];
  /** For translators: what fills its holes. */
  readonly notes: readonly string[];
  /** Holes that a translation may use, though the English has none. */
  readonly spare?: readonly string[];
}

/** Messages, by their keys. */
export type Catalogue = Map<string, Entry>;

/** Entries as a catalogue, in which a message that several files use stands once. */
export function catalogueOf(entries: Iterable<Entry>): Catalogue {
  const catalogue: Catalogue = new Map();
  for (const entry of entries) {
    const key = inSense(entry.english, entry.sense);
    const files = new Set([...(catalogue.get(key)?.files ?? []), ...entry.files]);
    catalogue.set(key, { ...(catalogue.get(key) ?? entry), files: [...files] });
  }
  return catalogue;
}
