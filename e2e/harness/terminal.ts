import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { type CliOptions, programFile, projectPath } from './cli.ts';
import { findProgram } from './programs.ts';
import { scratchFolder } from './scratch.ts';

/** `freehold` running in a real terminal. */
export interface Terminal {
  /** Presses keys, by tmux's names: `r`, `Enter`, `Up`, `Escape`, `C-c`. */
  press(...keys: string[]): Promise<void>;
  /** Types text as it is. */
  type(text: string): Promise<void>;
  /** What the screen shows, with its colours as escape sequences if asked. */
  screen(options?: { colours?: boolean }): Promise<string>;
  /** Waits until the screen shows the text or meets the condition, and returns the screen. */
  waitFor(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string>;
  /** Waits until the program has ended, and returns its exit status. The screen can still be read. */
  waitForExit(): Promise<number>;
  resize(columns: number, rows: number): Promise<void>;
  /** Closes the window, as its user might, with the program still running. */
  close(): Promise<void>;
  /** One of tmux's facts about the terminal, such as `alternate_on` or `history_size`. */
  property(name: string): Promise<string>;
}

const PATIENCE = { timeout: 60_000, interval: 25 };

/** Reports the exit status and holds the screen. The trap lets Ctrl+C end the program but not this shell. */
const WRAPPER = 'trap : INT; "$@"; printf "\\033]2;exit %s\\007" $?; exec cat';

/** Runs `freehold` under a tmux server of its own until the test ends; 80 by 24 unless told otherwise. */
export async function openTerminal(
  words: string[],
  { columns = 80, rows = 24, ...options }: CliOptions & { columns?: number; rows?: number } = {},
): Promise<Terminal> {
  const folder = scratchFolder({ 'tmux.conf': 'set -g status off\nset -s escape-time 0\n' });
  const env = {
    ...process.env,
    // Ink draws only its last frame when it believes that it runs in CI.
    CI: 'false',
    LC_ALL: 'C.UTF-8',
    NODE_ENV: undefined,
    NO_COLOR: undefined,
    FORCE_COLOR: undefined,
    TMUX: undefined,
    FREEHOLD_DATA_DIR: join(folder, 'data'),
    ...options.env,
  };

  async function tmux(...command: string[]): Promise<string> {
    const own = ['-u', '-S', join(folder, 'socket'), '-f', join(folder, 'tmux.conf')];
    // To tmux, a word's final semicolon ends the command.
    const escaped = command.map((word) => word.replace(/;$/, '\\;'));
    return (await promisify(execFile)(findProgram('tmux') ?? 'tmux', [...own, ...escaped], { env })).stdout;
  }

  const size = ['-x', String(columns), '-y', String(rows)];
  const program = ['sh', '-c', WRAPPER, 'sh', process.execPath, options.program ?? programFile(), ...words];
  const group = await tmux(
    'new-session',
    '-dPF',
    '#{pane_pid}',
    ...size,
    '-c',
    options.cwd ?? projectPath(),
    ...program,
  );
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= tmux('kill-server').then(() => {}));
  onTestFinished(() => {
    // On a mere hang-up the program would still be writing to folders that are being removed.
    if (!closing) process.kill(-Number(group), 'SIGKILL');
    return close().catch(() => {});
  });

  const screen: Terminal['screen'] = ({ colours } = {}) => tmux('capture-pane', colours ? '-pe' : '-p');
  return {
    screen,
    close,
    property: async (name) => (await tmux('display-message', '-p', `#{${name}}`)).trim(),
    press: async (...keys) => void (await tmux('send-keys', '--', ...keys)),
    type: async (text) => void (await tmux('send-keys', '-l', '--', text)),
    resize: async (width, height) => void (await tmux('resize-window', '-x', `${width}`, '-y', `${height}`)),
    waitFor: (wanted) =>
      vi.waitFor(async () => {
        const shown = await screen();
        if (!shows(shown, wanted)) throw new Error(`The screen never showed ${wanted}:\n${shown}`);
        return shown;
      }, PATIENCE),
    waitForExit: () =>
      vi.waitFor(async () => {
        const status = /^exit (\d+)/.exec(await tmux('display-message', '-p', '#{pane_title}'));
        if (!status) throw new Error(`The program never ended:\n${await screen()}`);
        return Number(status[1]);
      }, PATIENCE),
  };
}

function shows(screen: string, wanted: Parameters<Terminal['waitFor']>[0]): boolean {
  if (typeof wanted === 'function') return wanted(screen);
  return typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen);
}
