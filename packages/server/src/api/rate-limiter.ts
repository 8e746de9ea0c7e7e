import { plural, t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import type { Time } from '@freehold/table/remote';
import type { Rate } from '../limits.ts';

const SWEEP_MS = 60_000;

/** The refusal of a request that would be allowed some seconds from now. */
export class TooFast extends RoomError {
  readonly seconds: number;

  constructor(message: string, seconds: number) {
    super('too-fast', `${message} ${t`Try again in ${plural(seconds, '# second', '# seconds')}.`}`);
    this.seconds = seconds;
  }
}

/** Spends one of a key's allowance, or an amount, or refuses. Gives the function that refunds it. */
export type Allowance = (key: string, amount?: number) => () => void;

/** An allowance that refills at a rate. */
export function rateLimiter({ burst, perSecond }: Rate, time: Time, message: string): Allowance {
  const interval = 1000 / perSecond;
  /** When each key's allowance will be whole again. */
  const wholeAt = new Map<string, number>();
  let sweptAt = time.now();

  return (key, amount = 1) => {
    const now = time.now();
    if (now - sweptAt > SWEEP_MS) {
      for (const [other, at] of wholeAt) if (at <= now) wholeAt.delete(other);
      sweptAt = now;
    }
    const next = Math.max(wholeAt.get(key) ?? 0, now) + amount * interval;
    const early = next - now - burst * interval;
    if (early > 0) throw new TooFast(message, Math.ceil(early / 1000));
    wholeAt.set(key, next);
    return () => void wholeAt.set(key, (wholeAt.get(key) ?? 0) - amount * interval);
  };
}
