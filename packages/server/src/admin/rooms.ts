import type { RoomCard } from '@freehold/protocol';
import { sql } from 'kysely';
import { cardOf } from '../lobby/card.ts';
import { isListed, phaseOf } from '../room/state.ts';
import type { Store } from '../store/store.ts';
import { journalOf } from './journals.ts';

/** A room, as its operator sees it. */
export interface StoredRoom extends RoomCard {
  readonly listed: boolean;
  readonly closed: boolean;
  readonly steps: number;
  /** When its last row was written, in milliseconds since 1970. */
  readonly at: number;
}

/** Each room that has not been pruned, with the time and the place of its last row, the latest first. */
async function lastRows({ database }: Store): Promise<{ game: string; at: number; sequence: number }[]> {
  const { rows } = await sql<{ game: string; at: string; sequence: number }>`
    select last.game, last.at, last.sequence
    from (select game, max(sequence) as sequence from events group by game having min(sequence) = 1) as ends
    join events as last on last.game = ends.game and last.sequence = ends.sequence
    order by last.at desc, last.game`.execute(database);
  return rows.map((row) => ({ ...row, at: Number(row.at) }));
}

/** The rooms that were used last, and how many there are in all. */
export async function listRooms(store: Store, most: number): Promise<{ rooms: StoredRoom[]; total: number }> {
  const all = await lastRows(store);
  const rooms: StoredRoom[] = [];
  for (const { game, at } of all.slice(0, most)) {
    const { state } = await journalOf(store, game);
    const steps = state.game?.state.step ?? 0;
    rooms.push({
      ...cardOf(state, phaseOf(state)),
      listed: isListed(state),
      closed: state.closed,
      steps,
      at,
    });
  }
  return { rooms, total: all.length };
}

/** The ids of the rooms that begin so, as the log gives them: two at most. */
export async function roomsStartingWith({ database }: Store, start: string): Promise<string[]> {
  const query = database.selectFrom('events').select('game').where('sequence', '=', 1);
  const like = `${start.replace(/[^0-9a-z]/g, '-')}%`;
  return (await query.where('game', 'like', like).limit(2).execute()).map(({ game }) => game);
}

/** Turns everyone out of a room for good. Its rows stay. Says whether it was open. */
export async function closeRoom(store: Store, id: string): Promise<boolean> {
  const journal = await journalOf(store, id);
  const wasOpen = !journal.state.closed;
  await journal.change(() => (journal.state.closed ? [] : [{ type: 'closed' }]));
  return wasOpen;
}

/**
 * Deletes the rooms that nobody has written to since a moment, and counts them. Rated games stay, as ratings are
 * rebuilt from them. A pruned room keeps one row that closes it, so that no process that holds it can write more.
 */
export async function pruneRooms(
  store: Store,
  before: number,
  isTrial: boolean,
): Promise<{ pruned: number; rated: number }> {
  const old = (await lastRows(store)).filter(({ at }) => at < before);
  const ratings = await store.database.selectFrom('freehold_ratings').select('room').distinct().execute();
  const rated = new Set(ratings.map(({ room }) => room));
  const unrated = old.filter(({ game }) => !rated.has(game));
  let pruned = 0;
  for (const { game, sequence } of unrated) if (isTrial || (await prune(store, game, sequence))) pruned++;
  return { pruned, rated: old.length - unrated.length };
}

/** A room that has been written to meanwhile has taken the place, and stays. */
function prune(store: Store, game: string, last: number): Promise<boolean> {
  const row = {
    game,
    sequence: last + 1,
    step: null,
    at: Date.now(),
    body: JSON.stringify([{ type: 'closed' }]),
  };
  return store.appendWith(row, async (transaction) => {
    await transaction.deleteFrom('events').where('game', '=', game).where('sequence', '<=', last).execute();
    for (const table of ['freehold_listings', 'freehold_sittings', 'freehold_reports'] as const)
      await transaction.deleteFrom(table).where('room', '=', game).execute();
  });
}
