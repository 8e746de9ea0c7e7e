import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';

/** The path of a file in this checkout, such as `projectPath('examples')`. */
export function projectPath(...parts: string[]): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}

/** The built `freehold` program. */
export function programFile(): string {
  const file = projectPath('dist', 'freehold.js');
  if (!existsSync(file)) throw new Error("The program is not built yet: run 'npm run build'.");
  return file;
}

/** How to start the program. By default it runs in the project's root, with an empty data folder. */
export interface CliOptions {
  readonly cwd?: string;
  readonly env?: Record<string, string | undefined>;
  /** Another copy of the program to run, such as an installed one. */
  readonly program?: string;
}

/** What the program has printed. */
export interface Printed {
  stdout: string;
  stderr: string;
}

/** A running program. */
export interface RunningCli {
  readonly child: ChildProcessWithoutNullStreams;
  /** Everything printed so far. */
  readonly printed: Printed;
  /** The exit status once the program has ended, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
}

/** Starts `freehold`, and leaves ending it to the caller. */
export function spawnCli(words: string[], options: CliOptions): RunningCli {
  const child = spawn(process.execPath, [options.program ?? programFile(), ...words], {
    cwd: options.cwd ?? projectPath(),
    env: { ...process.env, NODE_ENV: undefined, FORCE_COLOR: undefined, ...options.env },
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  // The program may end without reading all of its input.
  child.stdin.on('error', () => {});
  return { child, printed, ended: once(child, 'close').then(([status]) => status) };
}

/** Starts `freehold` for a test to talk to. It is ended with the test. */
export function startCli(words: string[], options: CliOptions = {}): RunningCli {
  const running = spawnCli(words, {
    ...options,
    env: { FREEHOLD_DATA_DIR: scratchFolder(), ...options.env },
  });
  onTestFinished(async () => {
    running.child.kill('SIGKILL');
    await running.ended;
  });
  return running;
}

/** Runs `freehold` to its end, with `input` as its standard input. */
export async function runCli(
  words: string[],
  options: CliOptions & { input?: string } = {},
): Promise<Printed & { status: number | null }> {
  const { child, printed, ended } = startCli(words, options);
  child.stdin.end(options.input);
  return { status: await ended, ...printed };
}
