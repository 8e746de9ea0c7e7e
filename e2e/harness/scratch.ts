import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A new empty folder, which the caller removes with `removeFolder`. */
export function makeFolder(): string {
  return mkdtempSync(join(tmpdir(), 'freehold-'));
}

/** Removes a folder, even if a program that is closing still writes to it. */
export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

/** A folder that lasts as long as the running test, holding the given files. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
