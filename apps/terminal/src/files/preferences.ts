import { parseOrigin, SPEEDS } from '@freehold/protocol';
import { DEFAULT_SETTINGS, type TableSettings } from '@freehold/table';
import { readStored, writeStored } from './stored-preferences.ts';

const PLACES_KEPT = 30;
const OWN_SERVER = 'http://127.0.0.1:1904';

/** What is remembered from one run to the next. */
export interface Preferences {
  readonly settings: TableSettings;
  /** Records outside the data folder that have been played, the latest first. */
  readonly places: readonly string[];
  /** Whether new kinds of decision are explained, and those that have been. */
  readonly tips: boolean;
  readonly tipsSeen: readonly string[];
  /** The origin of the server whose lobby was last seen. */
  readonly server: string;
}

/** The stored preferences. Whatever is missing or makes no sense has its default. */
export function readPreferences(): Preferences {
  const { settings, places, tips, tipsSeen, server } = readStored();
  const texts = (list: unknown): string[] =>
    Array.isArray(list) ? list.filter((one) => typeof one === 'string') : [];
  const stored = Object.entries(settings ?? {}).filter(([name, value]) =>
    name === 'speed'
      ? SPEEDS.includes(value)
      : Object.hasOwn(DEFAULT_SETTINGS, name) && typeof value === 'boolean',
  );
  return {
    settings: { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) },
    places: texts(places),
    tips: tips !== false,
    tipsSeen: texts(tipsSeen),
    server: (typeof server === 'string' && parseOrigin(server)) || OWN_SERVER,
  };
}

/** Stores some preferences, and keeps the rest. */
export function writePreferences(changed: Partial<Preferences>): void {
  writeStored(changed);
}

/** Lets the menu offer to continue a record that lies elsewhere. */
export function rememberPlace(path: string): void {
  writePreferences({ places: [...new Set([path, ...readPreferences().places])].slice(0, PLACES_KEPT) });
}
