import { counted, t } from '@freehold/i18n';
import { describeMinutes } from '@freehold/narration';
import { isLength, MAX_MINUTES } from '@freehold/protocol';
import { isTimeUp, MINUTE_MS, timeLeft, type TableView, type Timer } from '@freehold/table';

/** What a screen shows of a game's timer at one moment. */
export interface TimerFace {
  /** In a few characters: "1 h 20 min", "42 min", "35 s" or "Last round". */
  readonly brief: string;
  /** As a sentence. */
  readonly text: string;
  readonly mood: 'running' | 'stopped' | 'soon' | 'up';
  /** The milliseconds until it looks different; `null` if it will not by itself. */
  readonly changesIn: number | null;
}

type Timed = Pick<TableView, 'state' | 'timer'>;

const SOON_MS = 5 * MINUTE_MS;

/** The face of a table's timer; `null` if the game has none, or is over. It counts minutes, and the last in seconds. */
export function timerFace(view: Timed, now: number): TimerFace | null {
  const { state, timer } = view;
  if (!timer || state.result) return null;
  const called = describeTimeUp(view);
  if (called) return { brief: t`Last round`, text: called, mood: 'up', changesIn: null };
  const left = timeLeft(timer, now);
  const unit = left > MINUTE_MS ? MINUTE_MS : 1000;
  const count = Math.ceil(left / unit);
  const [brief, whole] =
    unit === MINUTE_MS
      ? [briefMinutes(count), describeMinutes(count)]
      : [t`${count} s`, counted(count, '# second', '# seconds')];
  if (timer.since === null)
    return { brief, text: t`Time stands still, with ${whole} left.`, mood: 'stopped', changesIn: null };
  return {
    brief,
    text: t`Time left: ${whole}.`,
    mood: left <= SOON_MS ? 'soon' : 'running',
    changesIn: left > 0 ? left - (count - 1) * unit : null,
  };
}

/** The answer to "how long have we got?" */
export function describeTime(view: Timed, now: number): string {
  return (
    timerFace(view, now)?.text ?? (view.state.result ? t`The game is over.` : t`This game has no time limit.`)
  );
}

/** What everyone is told once time is up; `null` before that, and after the game. */
export function describeTimeUp({ state: { round, rules, result }, timer }: Timed): string | null {
  if (!isTimeUp(timer) || result) return null;
  // Undo may have gone back to a round before the one that was called.
  if (rules.maxRounds !== null && rules.maxRounds > round)
    return t`Time is up. Round ${rules.maxRounds} is the last.`;
  return rules.money
    ? t`Time is up. This is the last round, and then the richest wins.`
    : t`Time is up. This is the last round.`;
}

/** The minutes that a timer has left, rounded up; `null` if there is none or it has run out. */
export function minutesLeft(timer: Timer | null, now: number): number | null {
  return timer && !isTimeUp(timer) ? Math.max(Math.ceil(timeLeft(timer, now) / MINUTE_MS), 1) : null;
}

/** The lengths that a set-up screen offers, in minutes. */
export const LENGTHS = [null, 30, 60, 120] as const;

/** A game's length, as a choice. */
export function describeLength(minutes: number | null): string {
  if (minutes === null) return t`No limit`;
  return minutes === 60 ? t`An hour` : minutes < 120 ? t`${minutes} min` : describeMinutes(minutes);
}

/** What may be typed as a length. */
export const LENGTH_ADVICE = t`Give a whole number of minutes, from 1 to ${MAX_MINUTES}.`;

/** A typed length: `null` for no limit, and `undefined` if it is no such number of minutes. */
export function minutesIn(text: string): number | null | undefined {
  if (/^\s*(0|none|off)\s*$/i.test(text)) return null;
  const minutes = Number(/^\s*(\d+)\s*(m|mins?|minutes?)?\s*$/i.exec(text)?.[1]);
  return isLength(minutes) ? minutes : undefined;
}

function briefMinutes(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return total <= 60 ? t`${total} min` : minutes === 0 ? t`${hours} h` : t`${hours} h ${minutes} min`;
}
