import { RoomError, type Time } from '@freehold/table/remote';
import type { Rate } from '../limits.ts';

const SWEEP_MS = 60_000;

/** Gives a function that spends one of a key's allowance, or refuses with a message. */
export function rateLimiter({ burst, perSecond }: Rate, time: Time, message: string): (key: string) => void {
  const interval = 1000 / perSecond;
  /** When each key's allowance will be whole again. */
  const wholeAt = new Map<string, number>();
  let sweptAt = time.now();

  return (key) => {
    const now = time.now();
    if (now - sweptAt > SWEEP_MS) {
      for (const [other, at] of wholeAt) if (at <= now) wholeAt.delete(other);
      sweptAt = now;
    }
    const next = Math.max(wholeAt.get(key) ?? 0, now) + interval;
    if (next - now > burst * interval) throw new RoomError('too-fast', message);
    wholeAt.set(key, next);
  };
}
