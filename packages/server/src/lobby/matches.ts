import type { MatchSize } from '@freehold/protocol';
import { newRoomId } from '../room/secrets.ts';
import type { Database } from '../store/tables.ts';

/** The id of the room that every process sends a size of quick match to. The room may have yet to be stored. */
export async function gatheringRoom(database: Database, players: MatchSize): Promise<string> {
  const query = database.selectFrom('freehold_matches').select('room').where('players', '=', players);
  const known = await query.executeTakeFirst();
  if (known) return known.room;
  await database
    .insertInto('freehold_matches')
    .values({ players, room: newRoomId() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await query.executeTakeFirstOrThrow()).room;
}

/** Sends nobody else to a room. Of several processes that ask at once, the first names the next. */
export async function moveOnFrom(database: Database, room: string): Promise<void> {
  await database
    .updateTable('freehold_matches')
    .set({ room: newRoomId() })
    .where('room', '=', room)
    .execute();
}
