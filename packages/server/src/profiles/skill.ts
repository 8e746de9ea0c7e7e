import { rate, rating, type Rating } from 'openskill';
import type { Tables } from '../store/tables.ts';

/** How the profiles in a quick match did, and when that was settled. Guests and computer players take places too. */
export interface Result {
  readonly room: string;
  readonly at: number;
  readonly places: Readonly<Record<string, number>>;
}

/** A profile's skill after one of its rated games. */
export type RatedGame = Tables['freehold_ratings'];

/** The span in which games between the same two profiles are counted. */
export const DAY_MS = 86_400_000;
const MEETINGS_A_DAY = 3;

/** The rating that is shown for a skill: 1,500 for a newcomer's. */
export function ratingOf({ mu }: Pick<Rating, 'mu'> = rating()): number {
  return Math.round(60 * mu);
}

/**
 * What a result does to each profile for which it counts. Each is rated against those opponents whom it has not met
 * too often. `pastOf` gives a profile's rated games in order: at least the last one, and all of the last day.
 */
export function ratedGamesIn(
  { room, at, places }: Result,
  pastOf: (profile: string) => readonly RatedGame[],
): RatedGame[] {
  const players = Object.entries(places).map(([profile, place]) => {
    const past = pastOf(profile);
    const today = new Set(
      past.slice(past.findLastIndex((game) => game.at <= at - DAY_MS) + 1).map((game) => game.room),
    );
    const { mu, sigma, number } = past.at(-1) ?? { ...rating(), number: 0 };
    return { profile, place, today, number, skill: { mu, sigma } };
  });
  return players.flatMap((player) => {
    const meetings = ({ today }: typeof player): number =>
      [...today].filter((one) => player.today.has(one)).length;
    const field = [
      player,
      ...players.filter((other) => other !== player && meetings(other) < MEETINGS_A_DAY),
    ];
    if (field.length < 2) return [];
    const [[{ mu, sigma }]] = rate(
      field.map(({ skill }) => [skill]),
      { rank: field.map(({ place }) => place) },
    );
    const change = ratingOf({ mu }) - ratingOf(player.skill);
    return { profile: player.profile, room, number: player.number + 1, at, mu, sigma, change };
  });
}
