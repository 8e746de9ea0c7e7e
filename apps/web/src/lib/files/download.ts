import type { GameRecord } from '@freehold/engine';
import { formatRecord } from '@freehold/formats';

const LONGEST_NAME = 50;
const KEPT_MS = 60_000;

/** A title as the name of a file, without its extension, that every system accepts. */
export function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return `freehold-${[...words.join('-')].slice(0, LONGEST_NAME).join('')}`;
}

/** Hands the browser a file to save. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** Downloads a record, in a file named after a title, or else after its players. */
export function downloadRecord(record: GameRecord, title?: string | null): void {
  const players = record.header.position.players.map(({ name }) => name).join(' ');
  download(`${fileNameOf(title ?? players)}.jsonl`, formatRecord(record));
}
