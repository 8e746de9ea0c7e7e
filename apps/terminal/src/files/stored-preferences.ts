import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '@freehold/server/data-folder';
import { quietly } from './quietly.ts';
import { keepJson } from './replace-file.ts';

/** The file of preferences as it stands, unchecked; empty if there is none. It loads no words, so it can name the language. */
export function readStored(): { settings?: object } & Record<string, unknown> {
  const stored: unknown = quietly(() => JSON.parse(readFileSync(preferencesFile(), 'utf8').trim()));
  return typeof stored === 'object' && stored !== null && !Array.isArray(stored) ? { ...stored } : {};
}

/** Stores some preferences, and keeps the rest. They are a convenience, so a failure goes unreported. */
export function writeStored(changed: object): void {
  keepJson(preferencesFile(), { ...readStored(), ...changed }, 2);
}

function preferencesFile(): string {
  return join(dataFolder(), 'preferences.json');
}
