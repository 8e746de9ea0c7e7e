import type { Command } from '@freehold/engine';

/** A second press within this many milliseconds is the rest of a double press: nobody reads a new decision that fast. */
export const ECHO_MS = 320;

/** Whose command a key gives, and which. */
export type Intent = Pick<Command, 'seat' | 'type'>;

/** Notices a key that is pressed twice at once, and has come to give another command in between. */
export class KeyEchoes {
  #last: { key: string; time: number; gives?: Intent } | null = null;

  /** Whether to ignore a press. Another key is never held up, nor is one that repeats its command. */
  isEcho(key: string, time: number, gives?: Intent): boolean {
    const last = this.#last;
    const isSame = gives?.type === last?.gives?.type && gives?.seat === last?.gives?.seat;
    if (gives && !isSame && last?.key === key && time - last.time < ECHO_MS) return true;
    this.#last = { key, time, gives };
    return false;
  }
}
