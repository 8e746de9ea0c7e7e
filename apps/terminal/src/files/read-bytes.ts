import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { t } from '@freehold/i18n';
import { Failure } from './failure.ts';

const FIRST_BUFFER = 65_536;

/** The bytes of a file or a pipe. It stops one byte past `limit`, so that an endless one is refused for its size. */
export function readBytes(path: string, limit: number): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return readUpTo(descriptor, limit + 1);
  } catch (thrown) {
    const { errno = 0, code } = thrown as NodeJS.ErrnoException;
    const [, description = t`cannot be read`] = getSystemErrorMap().get(errno) ?? [];
    const message = code === 'EISDIR' ? t`a folder, not a file` : description;
    throw new Failure({ code: 'unreadable-file', message, file: path });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function readUpTo(descriptor: number, most: number): Uint8Array {
  const { size } = fstatSync(descriptor);
  // Memory that is never written to costs nothing, so a file known to be too large is not read at all.
  if (size >= most) return Buffer.alloc(most);
  let buffer = Buffer.allocUnsafe(Math.min(most, size > 0 ? size + 1 : FIRST_BUFFER));
  let length = 0;
  for (let count; (count = readSync(descriptor, buffer, length, buffer.length - length, null)) > 0;) {
    length += count;
    if (length === most) break;
    if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(most, 2 * length));
  }
  return buffer.subarray(0, length);
}
