import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from '@freehold/server/data-folder';
import { formatRoomLink, type RoomLink } from '@freehold/table/remote';
import { replaceFile } from '../saves/replace-file.ts';

/** The token with which this user last held a seat in a room. It is only ever sent to the server that gave it. */
export function keptToken(link: RoomLink): string | undefined {
  try {
    return JSON.parse(readFileSync(fileOf(link), 'utf8')).token;
  } catch {
    return undefined;
  }
}

/** Keeps a seat for the next `freehold join`, where only this user can read it. Says whether that worked. */
export function keepSeat(link: RoomLink): boolean {
  try {
    mkdirSync(dirname(fileOf(link)), { recursive: true, mode: 0o700 });
    replaceFile(fileOf(link), `${JSON.stringify({ version: 1, ...link })}\n`);
    return true;
  } catch {
    return false;
  }
}

function fileOf({ origin, room }: RoomLink): string {
  const name = createHash('sha256').update(formatRoomLink({ origin, room })).digest('hex').slice(0, 32);
  return join(dataFolder(), 'seats', `${name}.json`);
}
