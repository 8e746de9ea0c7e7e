import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { t } from '@freehold/i18n';
import { dataFolder } from '@freehold/server/data-folder';
import { OwnProfile } from '@freehold/table/remote';
import { Failure } from './failure.ts';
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
    read() {
      const fields = existsSync(file) ? quietly(() => JSON.parse(readFileSync(file, 'utf8').trim())) : {};
      // To take it for no profile would let a new one be written over its key.
      if (!fields)
        throw new Failure({
          code: 'damaged',
          file,
          message: t`this profile cannot be read; mend the file, or delete it`,
        });
      return fields;
    },
    write: (fields) =>
      quietly(() => {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        replaceFile(file, `${JSON.stringify({ ...fields, origin })}\n`);
        return true;
      }) ?? false,
  });
}
