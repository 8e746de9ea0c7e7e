import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from 'vitest';

const EXECUTABLES = {
  // The headless shell has no windows to draw, and takes two fifths less time.
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'],
  firefox: ['firefox-esr', 'firefox', 'firefox.exe'],
  nginx: ['nginx'],
  caddy: ['caddy'],
  openssl: ['openssl'],
  tmux: ['tmux'],
  python3: ['python3'],
  postgres: ['initdb', 'initdb.exe'],
};

/** A program that some suites need and a machine may lack. */
export type Program = keyof typeof EXECUTABLES;

/** Debian keeps PostgreSQL's server off the path. */
function postgresFolders(): string[] {
  const versions = '/usr/lib/postgresql';
  return existsSync(versions) ? readdirSync(versions).map((version) => join(versions, version, 'bin')) : [];
}

/** The program's executable, from a setting such as `FREEHOLD_CHROMIUM` or from the path. */
export function findProgram(program: Program): string | undefined {
  const setting = process.env[`FREEHOLD_${program.toUpperCase()}`];
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', ...postgresFolders()];
  const candidates = EXECUTABLES[program].flatMap((name) => folders.map((folder) => join(folder, name)));
  return (setting ? [setting] : candidates).find((path) => existsSync(path));
}

/** A `describe` whose suite is skipped loudly when a program is missing, and fails then under `npm test -- --all`. */
export function describeWith(...programs: Program[]): (title: string, suite: () => void) => void {
  const missing = programs.filter((program) => !findProgram(program)).join(' and ');
  return (title, suite) => {
    if (!missing) {
      describe(title, suite);
    } else if (process.env.FREEHOLD_TEST_ALL) {
      test(title, () => Promise.reject(new Error(`This suite needs ${missing}, not found on this machine.`)));
    } else {
      process.stderr.write(`\nSKIPPED "${title}": it needs ${missing}, not found on this machine.\n`);
      describe.skip(title, suite);
    }
  };
}
