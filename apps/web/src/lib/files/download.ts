import type { GameRecord } from '@freehold/engine';
import { formatRecord, LIMITS } from '@freehold/formats';

const KEPT_MS = 60_000;

/** How the file of a named game starts. A record has no place for a name, so its file's name carries it. */
export const NAMED = 'Freehold - ';

/** The name of a game's file, without its extension, in a form that every system accepts. */
export function fileNameOf(name: string | null | undefined, players: readonly { name: string }[]): string {
  const title = (name ?? players.map((player) => player.name).join(' ')).slice(0, LIMITS.name);
  if (name) return NAMED + title.replace(/[\s\p{Cc}\p{Cs}<>:"/\\|?*]+/gu, ' ').trim();
  return ['freehold', ...(title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'])].join('-');
}

/** Hands the browser a file to save. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** Downloads a record, in a file named after a title, or else after its players. */
export function downloadRecord(record: GameRecord, title?: string | null): void {
  download(`${fileNameOf(title, record.header.position.players)}.jsonl`, formatRecord(record));
}
