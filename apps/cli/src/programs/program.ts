import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

const SILENCE_SECONDS = 10;
const GRACE_MS = 1000;
const LONGEST_LINE = 10_000;

/** Where a program's standard error goes. */
export type ErrorOutput = 'inherit' | 'ignore';

/** A running program that answers each line with a line. Its errors say what it did, and leave out its name. */
export class Program {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #output: AsyncIterator<string>;
  /** How it ended, in words. */
  readonly #ended: Promise<string>;
  #unread = '';

  constructor(command: string, errorOutput: ErrorOutput) {
    // In a process group of its own, it does not get the terminal's Ctrl-C, and whatever it starts can be ended with it.
    const detached = process.platform !== 'win32';
    const child = spawn(command, { shell: true, detached, stdio: ['pipe', 'pipe', errorOutput] });
    // Writing fails only when the program has gone, which reading reports.
    child.stdin.on('error', () => {});
    this.#child = child;
    this.#output = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    this.#ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(`could not be started: ${error.message}`));
      child.on('exit', (status, signal) => resolve(describeExit(status, signal)));
    });
  }

  /** Sends a line, and gives the answer. */
  async ask(question: string): Promise<string> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      const cause = `was silent for ${SILENCE_SECONDS} seconds. Does it flush its output after each line?`;
      timer = setTimeout(() => reject(new Error(cause)), SILENCE_SECONDS * 1000);
    });
    const sent = new Promise((resolve) => this.#child.stdin.write(`${question}\n`, resolve));
    try {
      const [answer] = await Promise.race([Promise.all([this.#nextLine(), sent]), silence]);
      return answer;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Closes its input, gives it a moment to finish, and then ends it and all that it started. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#kill(), GRACE_MS);
    await this.#ended;
    clearTimeout(timer);
    this.#kill();
    this.#child.stdout.destroy();
  }

  async #nextLine(): Promise<string> {
    let end: number;
    while ((end = this.#unread.indexOf('\n')) < 0 && this.#unread.length <= LONGEST_LINE) {
      const { done, value } = await this.#output.next();
      if (done) throw new Error(await this.#ended);
      this.#unread += value;
    }
    if (end < 0 || end > LONGEST_LINE) throw new Error(`wrote a line of over ${LONGEST_LINE} characters.`);
    const line = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line.trim();
  }

  #kill(): void {
    const { pid } = this.#child;
    try {
      if (pid !== undefined) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  }
}

function describeExit(status: number | null, signal: string | null): string {
  if (status === 126 || status === 127) return `could not be found or run (exit status ${status}).`;
  return `${signal ? `was ended by ${signal}` : `exited with status ${status}`} instead of answering.`;
}
