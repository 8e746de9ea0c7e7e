import { cardOf } from './lobby/card.ts';
import { keepListing } from './lobby/listings.ts';
import { rateGame } from './profiles/ratings.ts';
import { keepSittings } from './profiles/sittings.ts';
import type { RoomEvent } from './room/events.ts';
import { placesAfter } from './room/ranking.ts';
import { arrangedBy, isListed, phaseOf, type RoomState } from './room/state.ts';
import type { Database } from './store/tables.ts';

/** What a row changes in the tables beside the streams. It is written in the row's own transaction, and so just once. */
export interface Bookkeeping {
  readonly isListed: boolean;
  write(transaction: Database): Promise<void>;
}

const ON_THE_CARD: readonly RoomEvent['type'][] = ['seated', 'configured', 'length-set', 'locked', 'closed'];

/** The bookkeeping for a room's next row; `null` for most rows, which need none. */
export function bookkeepingFor(
  room: RoomState,
  events: readonly RoomEvent[],
  at: number,
): Bookkeeping | null {
  const ends = events.some((event) => event.type === 'noted' && event.note.note === 'seed-revealed');
  const ranked = events.find((event) => event.type === 'ranked');
  if (!ends && !ranked && !events.some(({ type }) => ON_THE_CARD.includes(type))) return null;
  const after = arrangedBy(room, events, at);
  if (phaseOf(room) === 'over' && !after.closed) return null;

  const phase = ends ? 'over' : events.some(({ type }) => type === 'started') ? 'playing' : phaseOf(room);
  const listed = isListed(after);
  const seatsProfiles = phase !== 'lobby' && room.seats.some((occupant) => occupant?.profile);
  if (!listed && !seatsProfiles) return null;
  const card = cardOf(after, phase);
  const places = ends && seatsProfiles ? placesAfter(room, events).places : undefined;
  return {
    isListed: listed,
    async write(transaction) {
      if (listed) await keepListing(transaction, room.id, after.closed || ends ? null : card, at);
      if (ranked) await rateGame(transaction, { room: room.id, at, places: ranked.places });
      if (!seatsProfiles) return;
      const sitting = { card, listed, at: room.game?.startedAt ?? at, places };
      await keepSittings(transaction, room.id, after.closed ? null : sitting);
    },
  };
}
