import { constants } from 'node:os';
import { Writable } from 'node:stream';
import { render } from 'ink';
import type { ReactElement } from 'react';
import { openTerminal } from '../painter/terminal.ts';
import { displayOf } from '../text/display.ts';
import { printable } from '../text/printable.ts';
import type { Host } from './app.tsx';

const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

/** Fills the terminal with an app, and resolves once it has ended and the terminal is as it was found. If `failed` rejects first, so does this. */
export async function runApp(draw: (host: Host) => ReactElement, failed?: Promise<never>): Promise<void> {
  const terminal = openTerminal(process.stdin, process.stdout, displayOf());
  const leave = (signal: (typeof ENDING_SIGNALS)[number]): never =>
    process.exit(128 + constants.signals[signal]);
  const hangUp = (): never => leave('SIGHUP');
  for (const signal of ENDING_SIGNALS) process.on(signal, leave);
  process.stdin.on('end', hangUp).on('error', hangUp);

  // The surface paints the frames, so what Ink would write goes nowhere.
  const nowhere = Object.assign(new Writable({ write: (_text, _encoding, done) => done() }), { columns: 1 });
  let parting = '';
  const sayOnExit = (message: string): void => void (parting = `${message}\n`);
  try {
    const options = { stdout: nowhere as NodeJS.WriteStream, exitOnCtrlC: false, patchConsole: false };
    const app = render(draw({ terminal, sayOnExit }), options);
    await Promise.race([app.waitUntilExit(), ...(failed ? [failed] : [])]).finally(app.unmount);
  } finally {
    terminal.close();
    process.stdout.write(printable(parting));
    for (const signal of ENDING_SIGNALS) process.off(signal, leave);
    process.stdin.off('end', hangUp).off('error', hangUp);
  }
}
