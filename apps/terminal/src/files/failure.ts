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
