import { PATIENCE } from '../limits.ts';

/** What one process tells the others of who is in a room. People are named by the keys of their tokens. */
export interface Report {
  readonly since: number;
  readonly activeSince: number | null;
  readonly open: readonly string[];
  readonly seen: readonly (readonly [key: string, at: number])[];
  readonly watchers: number;
}

/** How often a process with streams repeats its report. */
export const REPORT_MS = 10_000;

/** A process that has not reported for this long is taken to be dead. */
const REPORT_LIFE_MS = 25_000;

/** Who is connected to a room, through any process. None of this is stored. */
export class Attendance {
  /** Since when the game has run without a pause; `null` while it is paused. */
  activeSince: number | null = null;
  /** When this process last saw the game go from running to paused. */
  pausedAt: number | null = null;
  /** Since when some process has been keeping count. */
  #since: number;
  #open: readonly string[] = [];
  #ownWatchers = 0;
  readonly #seen = new Map<string, number>();
  readonly #others = new Map<string, Report & { readonly until: number }>();

  constructor(now: number) {
    this.#since = now;
  }

  get since(): number {
    return this.#since;
  }

  /** Takes the keys that have a stream open here, and the number of other streams. */
  count(open: readonly string[], watchers: number, now: number): void {
    for (const key of this.#open) this.see(key, now);
    this.#open = open;
    this.#ownWatchers = watchers;
  }

  /** Takes whether some player is there. */
  attend(isAttended: boolean, now: number): void {
    if (!isAttended && this.activeSince !== null) this.pausedAt = now;
    this.activeSince = isAttended ? (this.activeSince ?? now) : null;
  }

  /** Notes a sign of life. */
  see(key: string, at: number): void {
    this.#seen.set(key, Math.max(at, this.#seen.get(key) ?? 0));
  }

  /** Takes another process's report, and says whether that process is new to the room. */
  hear(process: string, report: Report, now: number): boolean {
    const isNew = !this.#others.has(process);
    this.#others.set(process, { ...report, until: now + REPORT_LIFE_MS });
    this.#since = Math.min(this.#since, report.since);
    if (report.activeSince !== null) this.activeSince = Math.min(report.activeSince, this.activeSince ?? now);
    for (const [key, at] of report.seen) this.see(key, at);
    for (const key of report.open) this.see(key, now);
    return isNew;
  }

  /** Forgets dead processes, and keys that hold no seat. */
  tidy(keys: readonly string[], now: number): void {
    for (const [process, { until }] of this.#others) if (until <= now) this.#others.delete(process);
    for (const [key, at] of this.#seen)
      if (!keys.includes(key) && at + PATIENCE.linger < now) this.#seen.delete(key);
  }

  /** What to tell the other processes about the holders of some keys. */
  report(keys: readonly string[]): Report {
    const seen = [...this.#seen].filter(([key]) => keys.includes(key));
    return {
      since: this.#since,
      activeSince: this.activeSince,
      open: this.#open,
      watchers: this.#ownWatchers,
      seen,
    };
  }

  /** When a person was last there; `null` while they are connected. */
  goneSince(key: string, now: number): number | null {
    if (this.#isOpen(key)) return null;
    const seen = this.#seen.get(key);
    return seen !== undefined && now < seen + PATIENCE.linger ? null : (seen ?? this.#since);
  }

  /** Whether a person has a stream open, or has given a sign of life since a moment. */
  hasShownSince(key: string, at: number): boolean {
    return this.#isOpen(key) || (this.#seen.get(key) ?? -Infinity) >= at;
  }

  #isOpen(key: string): boolean {
    if (this.#open.includes(key)) return true;
    for (const { open } of this.#others.values()) if (open.includes(key)) return true;
    return false;
  }

  /** How many spectators there are. */
  watchers(): number {
    return [...this.#others.values()].reduce((sum, { watchers }) => sum + watchers, this.#ownWatchers);
  }

  /** The moments at which an answer of this class, or someone's being overdue, may change by itself. */
  turningPoints(): number[] {
    return [
      this.#since + PATIENCE.absence,
      ...[...this.#seen.values()].flatMap((at) => [at + PATIENCE.linger, at + PATIENCE.absence]),
      ...[...this.#others.values()].map(({ until }) => until),
    ];
  }
}
