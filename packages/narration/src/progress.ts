import type { GameState, Player, Result, Seat } from '@freehold/engine';
import { locale, say, t, type Phrase } from '@freehold/i18n';
import { players, type Cast } from './phrase.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;
const DATED_AFTER_DAYS = 14;

/** A past time in words: "just now", "3 hours ago", "yesterday", and later its date. Both times are in milliseconds. */
export function describeWhen(time: number, now: number): string {
  const [unit, length] = UNITS.find(([, least]) => now - time >= least) ?? [];
  if (!unit) return t`just now`;
  const count = Math.floor((now - time) / length);
  if (unit === 'day' && count > DATED_AFTER_DAYS)
    return new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }).format(time);
  return new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(-count, unit);
}

/** Where a saved game stands, in a few words: "Round 12 · Ada to move", or "Ada won in round 40". */
export function describeProgress(
  cast: Pick<Cast, 'players'>,
  { round, waitingFor, result }: { round: number; waitingFor: Seat | null; result: Result | null },
): Phrase {
  if (waitingFor !== null) return say`Round ${round} · ${players(cast, [waitingFor])} to move`;
  if (!result?.winners.length) return say`Ended in round ${round}`;
  return say`${players(cast, result.winners)} won in round ${round}`;
}

const MARK_NAMES = new Map([
  ['fork', t`Fork`],
  ['undo', t`Undo`],
  ['hints', t`Hints`],
  ['set-up', t`Set position`],
  ['seats', t`Seats changed`],
]);

/** What a game's mark is called. */
export function describeMark(mark: string): string {
  return MARK_NAMES.get(mark) ?? t`Marked`;
}

/** How a game has gone for its one person: "Won" or "Lost". It is `null` until that is settled, or if there is no such person. */
export function describeOwnResult(
  players: readonly Pick<Player, 'bot' | 'bankrupt'>[],
  result: Result | null,
): { isWin: boolean; label: string } | null {
  const [person, other] = players.filter(({ bot }) => bot === null);
  if (!person || other || !(person.bankrupt || result?.winners.length)) return null;
  const isWin = result?.winners.includes(players.indexOf(person)) ?? false;
  return { isWin, label: isWin ? t`Won` : t`Lost` };
}

/** Whether the one person in a game has won or lost it. */
export function isSettled({ players, result }: Pick<GameState, 'players' | 'result'>): boolean {
  return describeOwnResult(players, result) !== null;
}

/** "Round 12", or with a round limit "Round 12 of 30". */
export function describeRound({ round, rules }: Pick<GameState, 'round' | 'rules'>): string {
  return rules.maxRounds === null ? t`Round ${round}` : t`Round ${round} of ${rules.maxRounds}`;
}
