import type { Time } from '@freehold/table/remote';

/** A time that stands still until a test winds it. */
export interface HandTime extends Time {
  /** Moves the time on, and runs every timer that is then due. */
  wind(ms: number): void;
}

/** A new time to wind by hand. A timer with no delay still runs by itself. */
export function handTime(): HandTime {
  const timers = new Set<{ readonly at: number; readonly task: () => void }>();
  let now = Date.UTC(2030, 0, 1);

  function runDue(): void {
    for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.task();
  }

  return {
    now: () => now,
    after(ms, task) {
      const timer = { at: now + ms, task };
      timers.add(timer);
      if (ms <= 0) setImmediate(runDue);
      return () => void timers.delete(timer);
    },
    wind(ms) {
      now += ms;
      runDue();
    },
  };
}
