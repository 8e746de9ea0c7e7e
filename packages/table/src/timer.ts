import type { GameState, Note } from '@freehold/engine';

/** The time that a game has left. It is plain data, which a referee keeps beside the record and never in it. */
export interface Timer {
  /** Milliseconds left at `since`. It is 0 only once the referee has called the last round. */
  readonly left: number;
  /** When the referee last looked; `null` while time stands still. */
  readonly since: number | null;
  /** The round limit that the last round took the place of, and that more time brings back. */
  readonly limitBefore?: number | null;
}

/** A timer as it is to be from now on, and the note that the record needs for that, if any. */
export interface TimerChange {
  readonly timer: Timer | null;
  readonly note?: Note;
}

type Round = Pick<GameState, 'round' | 'rules'>;

/** A minute, in milliseconds. */
export const MINUTE_MS = 60_000;
const BEAT_MS = 30_000;
/** A referee that has not looked for this long was asleep or down. A hidden tab's timers may take a minute. */
const LAPSE_MS = 75_000;

/** The milliseconds that a timer has left at a moment. */
export function timeLeft({ left, since }: Timer, now: number): number {
  return since === null ? left : Math.max(left - Math.max(now - since, 0), 0);
}

/** Whether a timer has run out, and has had the last round called. */
export function isTimeUp(timer: Timer | null): boolean {
  return timer?.left === 0;
}

/** When a referee must next look at a timer: to keep it, or because it runs out. */
export function nextLookAt({ left, since }: Timer): number {
  return since === null ? Infinity : since + Math.min(left, BEAT_MS);
}

/** A timer as its referee finds it. If nobody has kept it going, it stopped when it was last looked at. */
export function timerFound(timer: Timer, now: number): Timer {
  return timer.since !== null && now > timer.since + LAPSE_MS ? { ...timer, since: null } : timer;
}

/** Counts the time that has passed. If none is left, the present round becomes the last, unless it is already. */
export function advanceTimer(timer: Timer, { round, rules }: Round, now: number, runs: boolean): TimerChange {
  if (isTimeUp(timer)) return { timer };
  const left = timeLeft(timerFound(timer, now), now);
  if (left > 0) return { timer: { left, since: runs ? now : null } };
  if (rules.maxRounds !== null && rules.maxRounds <= round) return { timer: { left, since: null } };
  return {
    timer: { left, since: null, limitBefore: rules.maxRounds },
    note: { note: 'round-limit-set', maxRounds: round },
  };
}

/** Gives a game so many minutes more, or with `null` no end. A last round that the old timer called is called off. */
export function resetTimer(old: Timer | null, minutes: number | null, since: number | null): TimerChange {
  const timer = minutes === null ? null : { left: minutes * MINUTE_MS, since };
  const maxRounds = old?.limitBefore;
  return maxRounds === undefined ? { timer } : { timer, note: { note: 'round-limit-set', maxRounds } };
}
