/** The time, and timers. Tests hand in one that they wind by hand. */
export interface Time {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs a task once, after a delay. Gives the function that cancels it. */
  after(ms: number, task: () => void): () => void;
}

/** The machine's own time. */
export const REAL_TIME: Time = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};
