import { exec } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { projectPath } from '../harness/cli.ts';
import { makeFolder, removeFolder } from '../harness/scratch.ts';

/** Runs a command line as a user would type it, free of the settings of this test run, and returns its output. */
export async function typeIn(folder: string, commandLine: string): Promise<string> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_PATH|VITEST.*|npm_config_loglevel)$/.test(name),
  );
  const options = { cwd: folder, env: Object.fromEntries(inherited), maxBuffer: Infinity };
  const { stdout } = await promisify(exec)(commandLine, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function packInto(folder: string): Promise<string> {
  await typeIn(projectPath(), `npm pack --pack-destination "${folder}"`);
  return `./${readdirSync(folder).find((file) => file.endsWith('.tgz'))}`;
}

/** A user's project outside the checkout, with Freehold installed in it from `npm pack` or from git. */
export function useInstallation(): { readonly cwd: string; readonly program: string } {
  const cwd = makeFolder();
  beforeAll(async () => {
    writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
    const isFromGit = process.env.FREEHOLD_INSTALL_FROM === 'git';
    const source = isFromGit ? `git+${pathToFileURL(projectPath())}` : await packInto(cwd);
    await typeIn(cwd, `npm install --no-audit --no-fund "${source}"`);
  });
  afterAll(() => removeFolder(cwd));
  return { cwd, program: join(cwd, 'node_modules', 'freehold', 'dist', 'freehold.js') };
}
