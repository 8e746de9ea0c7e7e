const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;
const DATED_AFTER_DAYS = 14;

/** A past time in words: "just now", "3 hours ago", "yesterday", and later its date. */
export function describeWhen(time: number, now = Date.now()): string {
  const [unit, length] = UNITS.find(([, least]) => now - time >= least) ?? [];
  if (!unit) return 'just now';
  const count = Math.floor((now - time) / length);
  if (unit === 'day' && count > DATED_AFTER_DAYS)
    return new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }).format(time);
  return new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-count, unit);
}
