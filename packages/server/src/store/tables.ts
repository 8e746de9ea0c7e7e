import type { Generated, Kysely } from 'kysely';

/** One row of a game's stream. Rows are only ever added. */
export interface Row {
  readonly game: string;
  /** The row's place in its game, from 1 with no gaps. Of two rows that claim one place, the first wins. */
  readonly sequence: number;
  /** The step that the row holds, if it holds one. */
  readonly step: number | null;
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
  /** JSON. */
  readonly body: string;
}

/** 1 or 0, which both databases hold alike. */
type Flag = number;

/** Milliseconds since 1970. */
type Moment = number;

/** The schema, for Kysely. Listings, sittings and ratings follow from `events`, and are written with its rows. */
export interface Tables {
  events: Row;
  /** The listed rooms that are not over. */
  freehold_listings: {
    room: string;
    /** The hash of the address that opened it; none for a quick match. */
    opener: string | null;
    phase: string;
    /** A `RoomCard` as JSON; none while nobody has a seat. */
    card: string | null;
    at: Moment;
    /** It shows until then. Any process with a player in the room keeps putting this off. */
    until: Moment;
  };
  /** For each size of quick match, the room that is gathering. */
  freehold_matches: { players: number; room: string };
  freehold_profiles: {
    id: string;
    name: string;
    /** The hash of its key. */
    key: string;
    /** The hash of the code of the link that moves it. */
    move_code: string | null;
    move_until: Moment | null;
    barred: Generated<Flag>;
    rating: number;
    rated_games: Generated<number>;
    at: Moment;
  };
  /** Each game of each profile. */
  freehold_sittings: {
    profile: string;
    room: string;
    listed: Flag;
    at: Moment;
    place: number | null;
    card: string;
  };
  /** A profile's skill after each of its rated games. These outlive the profile, as its opponents' ratings rest on them. */
  freehold_ratings: {
    profile: string;
    room: string;
    /** Which of the profile's rated games this was, from 1. */
    number: number;
    at: Moment;
    mu: number;
    sigma: number;
    change: number;
  };
  freehold_reports: {
    /** Follows from what is reported, so that each thing is listed once. */
    id: string;
    at: Moment;
    times: number;
    room: string | null;
    profile: string | null;
    name: string;
    text: string | null;
  };
  /** Rows that are updated only so that transactions take turns. */
  freehold_turns: { name: string; taken: number };
}

/** The store's database, or a transaction in it. */
export type Database = Kysely<Tables>;

/** Waits until no other transaction has the turn, and keeps it to the end of this one. */
export async function takeTurn(transaction: Database, name: 'listings' | 'ratings'): Promise<void> {
  await transaction.updateTable('freehold_turns').set({ taken: 1 }).where('name', '=', name).execute();
}
