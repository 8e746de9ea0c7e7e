import type { GameRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { attemptAsync, reject, type Parsed } from '../problem.ts';
import { formatRecord } from './format-record.ts';
import { decodeWithinLimit, readRecord, type ParsedRecord } from './parse-record.ts';

/** Links are kept for ever, so each starts with the version of its packing. */
const VERSION = 1;
/** Unpacking goes in pieces this small, so that it stops soon after the limit. */
const PIECE = 1024;

const DAMAGED = t`The link is damaged or was cut short. Ask for it again, or for the game as a file.`;

/** Passes bytes through a stream. Gives `null` as soon as more than `limit` have come out. */
async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array | null> {
  let start = 0;
  const pieces = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull: (source) =>
      start < bytes.length ? source.enqueue(bytes.subarray(start, (start += PIECE))) : source.close(),
  });
  const reader = pieces.pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > limit) return reader.cancel().then(() => null);
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** A whole game as the fragment of a link, without its `#`: the record, deflated, in base64url. `null` if it is too long. */
export async function formatLink(record: GameRecord): Promise<string | null> {
  // No step packs into less than a character, and a record this long is slow to write out.
  if (record.entries.length > LIMITS.linkLength) return null;
  const bytes = new TextEncoder().encode(formatRecord(record));
  if (bytes.length > LIMITS.linkBytes) return null;
  const packed = await transform(bytes, new CompressionStream('deflate'), LIMITS.linkLength);
  if (!packed) return null;
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return fragment.length > LIMITS.linkLength ? null : fragment;
}

/** Reads the fragment of a link. Line breaks, and punctuation that a message has stuck to its end, do no harm. */
export function parseLink(fragment: string): Promise<Parsed<ParsedRecord>> {
  return attemptAsync(async () => {
    if (fragment.length > 2 * LIMITS.linkLength) reject('past-limit', t`The link is too long to be a game.`);
    const tidied = fragment.replace(/\s|%(20|0A|0D)/gi, '');
    const [, version, base64] =
      /^#?v(\d+)\.([\w-]*)/.exec(tidied) ?? reject('bad-syntax', t`The link holds no game.`);
    if (Number(version) > VERSION)
      reject('newer-version', t`The link was made by a newer version of Freehold.`);
    const bytes = await unpack(base64).catch(() => reject('damaged-record', DAMAGED));
    if (!bytes)
      reject(
        'past-limit',
        t`The link unpacks to more than the ${LIMITS.linkBytes / 1e6} MB that one may hold.`,
      );
    return readRecord(decodeWithinLimit(bytes));
  });
}

async function unpack(base64: string): Promise<Uint8Array | null> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  return transform(packed, new DecompressionStream('deflate'), LIMITS.linkBytes);
}
