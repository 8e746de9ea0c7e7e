import { t } from '@freehold/i18n';
import { reject } from '../problem.ts';
import { peek } from './collections.ts';
import { text, whole } from './scalars.ts';
import { optional, type Shape } from './shape.ts';

/** The version of position files and board files. */
const FILE_VERSION = 1;

/** The keys that position files and board files share. */
export const FILE_KEYS: Readonly<Record<'version' | '$schema', Shape<unknown>>> = {
  version: optional(whole(1, FILE_VERSION), 'The version of the format. Default: 1.'),
  $schema: optional(text(2000), 'Where editors find the JSON Schema.'),
};

/** Rejects a file from a newer Freehold as that, before any key that is new to us is called unknown. */
export function assertVersion(file: unknown, newest: number = FILE_VERSION): void {
  const stated = peek(file, 'version');
  const version = typeof stated === 'object' ? NaN : Number(stated);
  if (!(version > newest)) return;
  const message = t`This file has version ${version} of its format, and this Freehold reads up to ${newest}. Update Freehold to open it.`;
  reject('newer-version', message, { path: ['version'] });
}
