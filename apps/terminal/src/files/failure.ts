import { getSystemErrorMap } from 'node:util';
import { t } from '@freehold/i18n';
import { printable } from '../kit/text/printable.ts';
/** Why the program stopped, and where the cause lies. */
export interface Cause {
  /** A stable name for scripts. `usage` means a wrong command line. */
  readonly code: string;
  /** The cause in words, without the file and line: they are added when it is printed. */
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** Which of a position file's moves the rules refused, from 1. */
  readonly move?: number;
}

/** What stops a file, a save or a command. A screen shows it; the command line prints it, as text or JSON, and exits. */
export class Failure extends Error {
  declare readonly cause: Cause;

  constructor(cause: Cause) {
    super(cause.message, { cause });
  }

  /** 2 for wrong usage, and 1 for everything else. */
  get exitStatus(): 1 | 2 {
    return this.cause.code === 'usage' ? 2 : 1;
  }
}

/** Whatever was thrown, as a failure that a person can read. */
export function asFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;

  if (!(thrown instanceof Error)) return asFailure(new Error(String(thrown)));

  const { errno = 0, path }: NodeJS.ErrnoException = thrown;
  const [, description] = getSystemErrorMap().get(errno) ?? [];
  if (description) return new Failure({ code: 'system', message: description, file: path });
  return new Failure({
    code: 'internal',
    message: t`a fault in Freehold itself: ${thrown.message}\nSet FREEHOLD_DEBUG=1 to see where.`,
  });
}

/** A failure for standard error, its place written as editors expect: `game.yaml:12: …`. */
export function failureText({ cause: { file, line, message } }: Failure): string {
  const place = file === undefined ? line && t`line ${line}` : [file, line].filter(Boolean).join(':');
  return printable(`freehold: ${place ? `${place}: ` : ''}${message}\n`);
}

/** A failure as the one JSON value on standard output. */
export function failureJson({ cause: { code, message, file, line, move } }: Failure): string {
  return printable(`${JSON.stringify({ error: { code, message, file, line, move } })}\n`);
}

/** Whatever was thrown, as a line for a screen: the file, the line and the cause. */
export function problemOf(thrown: unknown): string {
  return failureText(asFailure(thrown))
    .replace(/^freehold: /, '')
    .trim();
}
