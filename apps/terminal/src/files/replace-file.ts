import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { quietly } from './quietly.ts';

/** Writes a file so that, whenever the process dies, it holds either all of the old text or all of the new. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const descriptor = openSync(draft, 'w', statSync(path, { throwIfNoEntry: false })?.mode);
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Keeps a convenience in a file of its own. A failure goes unreported: the game's own saving reports a full disk. */
export function keepJson(path: string, value: object, indent?: number): void {
  quietly(() => {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, `${JSON.stringify({ version: 1, ...value }, null, indent)}\n`);
  });
}
