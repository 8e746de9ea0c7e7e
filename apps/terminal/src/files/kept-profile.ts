import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from '@freehold/server/data-folder';
import { OwnProfile } from '@freehold/table/remote';
import { quietly } from './quietly.ts';
import { replaceFile } from './replace-file.ts';

/** This user's profile on a server, kept where only they can read it. Its key is never sent to another server. */
export function profileOn(origin: string): OwnProfile {
  const file = join(
    dataFolder(),
    'profiles',
    `${createHash('sha256').update(origin).digest('hex').slice(0, 32)}.json`,
  );
  return new OwnProfile(origin, {
    read: () => quietly(() => JSON.parse(readFileSync(file, 'utf8').trim())) ?? {},
    write: (fields) =>
      quietly(() => {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        replaceFile(file, `${JSON.stringify({ ...fields, origin })}\n`);
        return true;
      }) ?? false,
  });
}
