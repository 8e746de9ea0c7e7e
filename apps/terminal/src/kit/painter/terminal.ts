import { encodeLine } from '../text/ansi.ts';
import type { Size } from '../text/block.ts';
import type { Display } from '../text/display.ts';
import type { Line } from '../text/line.ts';

/** The alternate screen, with the cursor hidden, long lines cut rather than wrapped, and pasted text marked as such. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const [BEGIN_UPDATE, END_UPDATE] = ['\x1b[?2026h', '\x1b[?2026l'];

/** The window that the app draws in. */
export interface Terminal {
  readonly display: Display;
  /** The size of a frame: a row less than the window, so that nothing ever scrolls. */
  size(): Size;
  /** Shows a frame, sending only the rows that differ from the last one. */
  show(frame: readonly Line[]): void;
  /** Calls the listener whenever all must be drawn anew. Gives the function that stops this. */
  onDamage(listener: () => void): () => void;
  /** Draws all anew. */
  refresh(): void;
  /** Goes to the background as Ctrl-Z does, and takes the window again on coming back. */
  suspend(): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

/** Takes over a terminal until `close`, or until the process ends in any way that it can notice. */
export function openTerminal(
  input: NodeJS.ReadStream,
  output: NodeJS.WriteStream,
  display: Display,
): Terminal {
  const listeners = new Set<() => void>();
  let shown: string[] | null = null;
  let isHeld = false;

  function hold(wanted: boolean): void {
    if (isHeld === wanted) return;
    isHeld = wanted;
    try {
      output.write(wanted ? ENTER : LEAVE);
      input.setRawMode(wanted);
    } catch {
      // The window has been closed, so there is nothing to put back.
    }
  }

  function refresh(): void {
    shown = null;
    for (const listener of listeners) listener();
  }

  function close(): void {
    hold(false);
    output.off('resize', refresh);
    process.off('exit', close).off('uncaughtExceptionMonitor', close);
  }

  hold(true);
  output.on('resize', refresh);
  process.on('exit', close).on('uncaughtExceptionMonitor', close);

  return {
    display,
    refresh,
    close,
    size: () => ({ width: output.columns || 80, height: Math.max(1, (output.rows || 24) - 1) }),
    show(frame) {
      if (!isHeld) return;
      const rows = frame.map((row) => encodeLine(row, display));
      const changes = rows
        .map((row, at) => (row === shown?.[at] ? '' : `\x1b[${at + 1}H\x1b[2K${row}`))
        .join('');
      const below = shown || rows.length >= output.rows ? '' : `\x1b[${rows.length + 1}H\x1b[J`;
      shown = rows;
      if (changes) output.write(BEGIN_UPDATE + changes + below + END_UPDATE);
    },
    onDamage(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    suspend() {
      if (process.platform === 'win32') return;
      hold(false);
      // The whole job must stop, npm included, or the shell never gets its turn. The call returns once it is brought back.
      process.kill(0, 'SIGTSTP');
      hold(true);
      refresh();
    },
  };
}
