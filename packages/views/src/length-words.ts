import type { Position } from '@freehold/engine';
import { sentences, t, textOf } from '@freehold/i18n';
import { describeMinutes } from '@freehold/narration';

/** A trial game that has no winner after this many rounds is taken never to end. */
export const TRIAL_ROUNDS = 300;

/** What some trial games say of how long a game takes. */
export interface LengthEstimate {
  readonly games: number;
  /** How many of them did not end. */
  readonly endless: number;
  /** The time within which a tenth, a half and nine tenths of them all ended, which is infinite if fewer did. */
  readonly minutes: { readonly quick: number; readonly usual: number; readonly slow: number } | null;
}

/** An estimate in words. */
export interface LengthWords {
  readonly headline: string;
  readonly detail: string;
}

/** A choice must stand for this many milliseconds before games are played for it, so that typing starts one trial. */
export const SETTLING_MS = 250;

/** What is shown while trial games are being played. */
export const ESTIMATING = t`Working out how long it takes…`;

/** The same for any two positions whose games take as long, so that a new name or piece starts no new trial. */
export function lengthKey({ rules, board, options, players }: Position): string {
  return JSON.stringify([rules, board, options, players.map(({ bot, cash, at }) => [bot, cash, at])]);
}

/** Says how long a game takes if left to itself, and what the length that it has been given does to that. */
export function describeEstimate(
  { games, endless, minutes }: LengthEstimate,
  limit: number | null,
): LengthWords {
  const ending =
    limit === null ? null : t`After ${describeMinutes(limit)}, the round being played is the last.`;
  const advice = ending ?? t`Give it a length, or it may go on all day.`;
  const tenths = Math.round((10 * endless) / games);
  if (!minutes || endless * 2 > games) {
    const told = t`${endless} of ${games} trial games were still going after ${TRIAL_ROUNDS} rounds.`;
    const headline = minutes
      ? t`Such games seldom end by themselves`
      : t`Such games do not end by themselves`;
    return { headline, detail: textOf(sentences(told, advice)) };
  }
  const [quick, usual] = [minutes.quick, minutes.usual].map(roughly);
  const slow = minutes.slow < Infinity && roughly(minutes.slow);
  const range = slow ? quick !== slow && t`Most take from ${quick} to ${slow}.` : t`Few take under ${quick}.`;
  return {
    headline: limit === null ? t`About ${usual}` : t`About ${usual} to the end`,
    detail: textOf(
      tenths > 0
        ? sentences(range, t`But about ${tenths} in 10 do not end by themselves.`, advice)
        : sentences(range, endless > 0 && t`A few do not end by themselves.`, ending),
    ),
  };
}

/** No finer than the guess deserves. */
function roughly(minutes: number): string {
  const stride = minutes < 10 ? 1 : minutes < 60 ? 5 : minutes < 180 ? 15 : minutes < 300 ? 30 : 60;
  return describeMinutes(Math.max(Math.round(minutes / stride), 1) * stride);
}
