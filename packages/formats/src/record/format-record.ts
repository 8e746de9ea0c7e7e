import { isStep, type Entry, type GameRecord, type RecordHeader } from '@freehold/engine';
import { formatCommand } from '../notation/format-command.ts';
import type { Names } from '../notation/parse-command.ts';
import { asStored, needsVersion2 } from './versions.ts';

/** The name that a record's first line gives its format. */
export const RECORD_FORMAT = 'freehold-record';

/** The newest version that is read. A record is written as version 1 unless it uses something that that lacks. */
export const RECORD_VERSION = 2;

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** The first line of a record, with its line feed. */
export function formatHeader({ revision, position, luck, opening }: RecordHeader): string {
  const version = needsVersion2(position) ? 2 : 1;
  return line({ format: RECORD_FORMAT, version, revision, luck, position: asStored(position), opening });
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
