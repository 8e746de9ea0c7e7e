import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where this user's saved games and database live: `FREEHOLD_DATA_DIR`, or the system's usual place. It may not exist yet. */
export function dataFolder(): string {
  return resolve(process.env.FREEHOLD_DATA_DIR || envPaths('freehold', { suffix: '' }).data);
}
