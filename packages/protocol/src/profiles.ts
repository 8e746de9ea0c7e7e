import type { RoomCard } from './lobby.ts';

/** The start of every route of a profile. */
export const PROFILES_PATH = '/api/v1/profiles';

/** The table of the best ratings. */
export const RATINGS_PATH = '/api/v1/ratings';

/** How many rated games put a profile in the table. */
export const GAMES_TO_RANK = 10;

/** How long a link that moves a profile works. */
export const MOVE_MINUTES = 15;

/** A profile, as anyone may see it. */
export interface ProfileCard {
  readonly profile: string;
  readonly name: string;
  readonly rating: number;
  readonly ratedGames: number;
}

/** A game that a profile has played, or is playing. */
export interface ProfileGame extends RoomCard {
  /** When it started, in milliseconds since 1970. */
  readonly at: number;
  /** Others see only the games that were listed. */
  readonly listed: boolean;
  /** From 1, once the game is over. */
  readonly place: number | null;
  /** What it did to the rating; `null` if it did not count. */
  readonly change: number | null;
}

/** A profile's page, with its latest games first. */
export interface ProfilePage extends ProfileCard {
  /** The request bore this profile's key. */
  readonly yours: boolean;
  readonly games: readonly ProfileGame[];
}

/** A profile, and the secret that a device holds it by. */
export interface ProfileTicket {
  readonly profile: string;
  readonly name: string;
  readonly key: string;
}
