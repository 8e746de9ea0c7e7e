import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '@freehold/i18n';
import { entriesIn, keyOf, type Entry } from '@freehold/learning/results';
import { dataFolder } from '@freehold/server/data-folder';
import { quietly } from './quietly.ts';

/** What could not be written, which this run goes by all the same. */
const unwritten: Entry[] = [];

/** The file of the player's progress: an entry to a line, and only ever added to. */
function journalFile(): string {
  return join(dataFolder(), 'progress.jsonl');
}

/** The player's progress. A line that cannot be read is passed over, and left where it is. */
export function readJournal(): Entry[] {
  const lines = quietly(() => readFileSync(journalFile(), 'utf8').split('\n')) ?? [];
  return entriesIn([...lines.map((text) => quietly(() => JSON.parse(text.trim()))), ...unwritten]);
}

/** Adds what is new among some entries to the player's progress. */
export function keep(entries: readonly Entry[]): void {
  const known = new Set(readJournal().map(keyOf));
  const fresh = entries.filter((entry) => !known.has(keyOf(entry)));
  if (fresh.length === 0) return;
  try {
    mkdirSync(dataFolder(), { recursive: true });
    // Each starts its own line, so that one which was cut short spoils no other.
    appendFileSync(journalFile(), fresh.map((entry) => `\n${JSON.stringify(entry)}`).join(''));
  } catch {
    unwritten.push(...fresh);
  }
}

/** What to say if some progress could not be written; `null` if it all was. */
export function journalWarning(): string | null {
  return unwritten.length === 0
    ? null
    : t`Your progress is not being saved: ${journalFile()} cannot be written.`;
}
