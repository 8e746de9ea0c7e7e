import { createInterface, type Interface } from 'node:readline';
import { printable } from '../kit/text/printable.ts';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lines out and lines in, with a person at a keyboard or with a pipe. */
export class Conversation {
  /** A person is typing, so they get a prompt. */
  readonly isTyped = Boolean(process.stdin.isTTY);
  /** Resolves at Ctrl-C, or when the program is told to end. */
  readonly interrupted: Promise<null>;
  /** What Tab can make of a half-typed line. */
  complete: (text: string) => string[] = () => [];
  readonly #edits = this.isTyped && Boolean(process.stdout.isTTY) && process.env.TERM !== 'dumb';
  readonly #input: Interface;
  readonly #lines: AsyncIterator<string>;
  /** Gives `null` to whoever waits for a line or for an interruption. */
  #interrupt = (): void => {};
  #answer: ((text: string | null) => void) | null = null;
  #isOver = false;

  constructor() {
    this.#input = createInterface({
      input: process.stdin,
      output: this.isTyped ? process.stdout : undefined,
      terminal: this.#edits,
      crlfDelay: Infinity,
      completer: (text: string) => [this.complete(text).map(printable), text],
    });
    this.#lines = this.#input[Symbol.asyncIterator]();
    this.interrupted = new Promise((resolve) => {
      this.#interrupt = () => {
        this.#isOver = true;
        this.#answer?.(null);
        resolve(null);
      };
    });
    this.#input.on('SIGINT', this.#interrupt);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.#interrupt);
  }

  /** A line is being waited for. */
  get isAsking(): boolean {
    return this.#answer !== null;
  }

  /** Nothing more will be read. */
  get isOver(): boolean {
    return this.#isOver;
  }

  /** Prints lines, without spoiling one that is being typed. */
  readonly tell = (text: string): void => {
    const interrupts = this.isAsking && this.isTyped;
    const fresh = interrupts ? (this.#edits ? '\r\x1b[K' : '\n') : '';
    process.stdout.write(`${fresh}${printable(text)}\n`);
    if (interrupts) this.#input.prompt(true);
  };

  /** Names whoever is to type next. */
  address(name: string): void {
    this.#input.setPrompt(`${printable(name)}> `);
  }

  /** The next line; `null` once the input has ended. */
  async ask(): Promise<string | null> {
    if (this.#isOver) return null;
    if (this.isTyped) this.#input.prompt();
    const text = await new Promise<string | null>((resolve) => {
      this.#answer = resolve;
      this.#lines.next().then(
        ({ done, value }) => resolve(done ? null : value),
        () => resolve(null),
      );
    });
    this.#answer = null;
    if (text === null && this.isTyped) this.tell('');
    return text;
  }

  /** Stops reading, and leaves the terminal as it was found. */
  close(): void {
    this.#interrupt();
    for (const signal of ENDING_SIGNALS) process.off(signal, this.#interrupt);
    this.#input.close();
    // A pipe that its writer holds open would keep the program alive.
    process.stdin.unref?.();
  }
}
