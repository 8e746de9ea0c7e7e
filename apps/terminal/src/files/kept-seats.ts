import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatRoomLink } from '@freehold/protocol';
import { dataFolder } from '@freehold/server/data-folder';
import type { TokenStore } from '@freehold/table/remote';
import { quietly } from './quietly.ts';
import { replaceFile } from './replace-file.ts';

/**
 * The tokens that a server has given this user, where only they can read them. None is ever sent to another server.
 * A seat that cannot be kept or read is still played, by its link.
 */
export function keptTokens(origin: string): TokenStore {
  const folder = join(dataFolder(), 'seats');
  const readRoom = (name: string): [string, string[]][] => {
    const kept = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    return kept.origin === origin ? [[kept.room, [kept.token, ...(kept.others ?? [])].map(String)]] : [];
  };
  return {
    read: () =>
      new Map(quietly(() => readdirSync(folder))?.flatMap((name) => quietly(() => readRoom(name)) ?? [])),
    write: (room, [token, ...others]) =>
      quietly(() => {
        const name = createHash('sha256').update(formatRoomLink({ origin, room })).digest('hex').slice(0, 32);
        const file = join(folder, `${name}.json`);
        if (!token) return rmSync(file);
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        replaceFile(file, `${JSON.stringify({ version: 1, origin, room, token, others })}\n`);
      }),
  };
}
