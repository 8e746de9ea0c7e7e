import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { reject } from '../problem.ts';

/** One kind of thing that a link can hold, with what is said when it does not. */
export interface LinkKind {
  /** Links are kept for ever, so each starts with the letter of its kind and the version of its packing. */
  readonly letter: string;
  readonly version: number;
  tooLong(): string;
  empty(): string;
  damaged(): string;
}

/** Unpacking goes in pieces this small, so that it stops soon after the limit. */
const PIECE = 1024;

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

/** Text as the fragment of a link, without its `#`: deflated, in base64url. `null` if it is too long. */
export async function packLink({ letter, version }: LinkKind, text: string): Promise<string | null> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > LIMITS.linkBytes) return null;
  const packed = await transform(bytes, new CompressionStream('deflate'), LIMITS.linkLength);
  if (!packed) return null;
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `${letter}${version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return fragment.length > LIMITS.linkLength ? null : fragment;
}

/** What the fragment of a link holds. Line breaks, and punctuation that a message has stuck to its end, do no harm. */
export async function unpackLink(kind: LinkKind, fragment: string): Promise<Uint8Array> {
  if (fragment.length > 2 * LIMITS.linkLength) reject('past-limit', kind.tooLong());
  const tidied = fragment.replace(/\s|%(20|0A|0D)/gi, '');
  // In a link to the static site, the page's path comes first.
  const [, letter, version, base64] = /^#?(?:\/[^#]*#)?([a-z])(\d+)\.([\w-]*)/.exec(tidied) ?? [];
  if (letter !== kind.letter) reject('bad-syntax', kind.empty());
  if (Number(version) > kind.version)
    reject('newer-version', t`The link was made by a newer version of Freehold.`);
  const bytes = await unpack(base64).catch(() => reject('damaged-record', kind.damaged()));
  return (
    bytes ??
    reject('past-limit', t`The link unpacks to more than the ${LIMITS.linkBytes / 1e6} MB that one may hold.`)
  );
}

async function unpack(base64: string): Promise<Uint8Array | null> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  return transform(packed, new DecompressionStream('deflate'), LIMITS.linkBytes);
}
