import { isStep } from '@freehold/engine';
import type { Entry, GameRecord, RecordHeader } from '@freehold/engine';
import { formatCommand } from '../notation/format-command.ts';
import type { Names } from '../notation/parse-command.ts';

/** The name that a record's first line gives its format. */
export const RECORD_FORMAT = 'freehold-record';

/** The version that is written, and the newest that is read. */
export const RECORD_VERSION = 1;

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** The first line of a record, with its line feed. */
export function formatHeader({ revision, position, luck, opening }: RecordHeader): string {
  return line({ format: RECORD_FORMAT, version: RECORD_VERSION, revision, luck, position, opening });
}

/** The line of a step or a note, with its line feed, ready to append. `names` is the game's position or state. */
export function formatEntry(entry: Entry, names: Names): string {
  if (!isStep(entry)) return line(entry);
  const { step, command, facts } = entry;
  return line({
    step,
    player: names.players[command.seat].name,
    command: formatCommand(command, names),
    facts,
  });
}

/** A whole record, as the text of a `.jsonl` file. */
export function formatRecord({ header, entries }: GameRecord): string {
  return formatHeader(header) + entries.map((entry) => formatEntry(entry, header.position)).join('');
}
