import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, projectPath } from '../harness/index.ts';
import { makeFolder, removeFolder } from '../harness/scratch.ts';

/** Python's file server, which rewrites nothing and has no page to fall back on. */
export interface FileServer {
  /** Its address, with no final slash. */
  readonly origin: string;
  /** The folder that it serves. */
  readonly folder: string;
  stop(): Promise<void>;
}

/** Serves on loopback a copy of the static site at each of some paths, and nothing else. */
export async function serveSiteAt(...paths: string[]): Promise<FileServer> {
  const folder = makeFolder();
  for (const path of paths) cpSync(projectPath('dist-static'), join(folder, path), { recursive: true });
  const words = ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '0'];
  const child = spawn(findProgram('python3') ?? 'python3', words, {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const gone = once(child, 'close').then(() => removeFolder(folder));
  const origin = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const port = /port (\d+)/.exec(String(text));
      if (port) resolve(`http://127.0.0.1:${port[1]}`);
    });
    gone.then(() => reject(new Error('The file server did not start.')), reject);
  });
  return { origin, folder, stop: () => (child.kill(), gone) };
}
