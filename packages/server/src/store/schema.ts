import { sql, type Kysely, type Migration } from 'kysely';

/** The databases that can hold the store. */
export type Dialect = 'sqlite' | 'postgres';

/**
 * Every change to the schema, in order. One that has been released is never edited. SQLite migrates outside a
 * transaction, so each step must bear being run again after a crash.
 */
export function migrationsFor(dialect: Dialect): Record<string, Migration> {
  return {
    '0001-events': {
      async up(database) {
        await database.schema
          .createTable('events')
          .ifNotExists()
          .addColumn('game', 'text', (column) => column.notNull())
          .addColumn('sequence', 'integer', (column) => column.notNull())
          .addColumn('step', 'integer')
          .addColumn('at', 'bigint', (column) => column.notNull())
          .addColumn('body', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint('events_place', ['game', 'sequence'])
          .addUniqueConstraint('events_step', ['game', 'step'])
          .execute();
        if (dialect === 'postgres') await announceRows(database);
      },
    },
    '0002-public': {
      async up(database) {
        for (const statement of PUBLIC_TABLES) await sql.raw(statement).execute(database);
        if (dialect === 'postgres') await announceByGame(database);
      },
    },
  };
}

/** The names have a prefix, since the schema may be shared with other programs' tables. */
const PUBLIC_TABLES = [
  `create table if not exists freehold_listings (
    room text primary key, opener text, phase text not null, card text,
    at double precision not null, until double precision not null)`,
  'create index if not exists freehold_listings_until on freehold_listings (until)',
  'create index if not exists freehold_listings_opener on freehold_listings (opener)',
  'create table if not exists freehold_matches (players integer primary key, room text not null)',
  `create table if not exists freehold_profiles (
    id text primary key, name text not null, key text not null unique, move_code text, move_until double precision,
    barred integer not null default 0, rating integer not null, rated_games integer not null default 0,
    at double precision not null)`,
  'create index if not exists freehold_profiles_games on freehold_profiles (rated_games)',
  `create table if not exists freehold_sittings (
    profile text not null references freehold_profiles on delete cascade, room text not null, listed integer not null,
    at double precision not null, place integer, card text not null, primary key (profile, room))`,
  'create index if not exists freehold_sittings_room on freehold_sittings (room)',
  `create table if not exists freehold_ratings (
    profile text not null, room text not null, number integer not null, at double precision not null,
    mu double precision not null, sigma double precision not null, change integer not null,
    primary key (room, profile), unique (profile, number))`,
  `create table if not exists freehold_reports (
    id text primary key, at double precision not null, times integer not null,
    room text, profile text, name text not null, text text)`,
  'create table if not exists freehold_turns (name text primary key, taken integer not null)',
  "insert into freehold_turns values ('listings', 0), ('ratings', 0) on conflict do nothing",
];

async function announceRows(database: Kysely<unknown>): Promise<void> {
  await sql`
    create function freehold_announce() returns trigger language plpgsql as $$
    begin
      perform pg_notify('freehold_appended', new.game || ' ' || new.sequence);
      return null;
    end $$`.execute(database);
  await sql`
    create trigger freehold_announce after insert on events
    for each row execute function freehold_announce()`.execute(database);
}

/** Each game has a channel of its own, so that a process hears only of the rooms that it holds. */
async function announceByGame(database: Kysely<unknown>): Promise<void> {
  await sql`
    create or replace function freehold_announce() returns trigger language plpgsql as $$
    begin
      perform pg_notify('freehold_' || new.game, new.sequence::text);
      return null;
    end $$`.execute(database);
}
