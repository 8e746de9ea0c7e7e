import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file that ships with the program, such as `installedPath('examples')`. */
export function installedPath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'dist', 'freehold.js')) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return join(folder, ...parts);
}

/** The bundled file of the worker whose source is `NAME.worker.ts`, as piscina's `filename`. */
export function workerFile(name: string): string {
  return installedPath('dist', 'workers', `${name}.js`);
}
