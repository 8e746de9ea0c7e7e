import type { GameState, Note } from '@freehold/engine';
import { advanceTimer, isTimeUp, nextLookAt, resetTimer, timeLeft, type Timer } from '../timer.ts';

/** What a timekeeper needs from its table. */
export interface Timed {
  state(): GameState;
  /** Whether time counts just now. */
  runs(): boolean;
  /** Time has passed. `isNews` says that a screen which counts down by itself must be told. */
  passed(isNews: boolean, note?: Note): void;
}

/** Keeps the timer of a local table. */
export class Timekeeper {
  #timer: Timer | null;

  readonly #table: Timed;
  #nextLook: ReturnType<typeof setTimeout> | undefined;

  constructor(timer: Timer | null, table: Timed) {
    this.#timer = timer;
    this.#table = table;
  }

  get timer(): Timer | null {
    return this.#timer;
  }

  /** The timer as it would be if the table closed now. Only an open table can call the last round. */
  stopped(): Timer | null {
    const timer = this.#timer;
    if (!timer || timer.since === null) return timer;
    const { timer: counted } = advanceTimer(timer, this.#table.state(), Date.now(), false);
    return { left: Math.max(counted?.left ?? 0, 1), since: null };
  }

  /** Starts or stops the timer, if the table has come to need that. */
  follow(): void {
    const timer = this.#timer;
    if (!timer || isTimeUp(timer) || this.#table.runs() === (timer.since !== null)) return;
    this.#keep(timer.since === null ? { ...timer, since: Date.now() } : this.stopped());
  }

  /** Sets the minutes that are left, and gives the note that the record then needs, if any. */
  reset(minutes: number | null): Note | undefined {
    const { timer, note } = resetTimer(this.#timer, minutes, this.#table.runs() ? Date.now() : null);
    this.#keep(timer);
    return note;
  }

  #keep(timer: Timer | null): void {
    this.#timer = timer;
    clearTimeout(this.#nextLook);
    if (timer && timer.since !== null)
      this.#nextLook = setTimeout(() => this.#look(timer), nextLookAt(timer) - timer.since);
  }

  #look(before: Timer): void {
    const now = Date.now();
    const { timer, note } = advanceTimer(before, this.#table.state(), now, true);
    this.#keep(timer);
    this.#table.passed(isTimeUp(timer) || timer?.left !== timeLeft(before, now), note);
  }
}
