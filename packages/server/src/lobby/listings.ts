import { setImmediate as othersTurn } from 'node:timers/promises';
import { plural, t } from '@freehold/i18n';
import { RoomError, type RoomCard } from '@freehold/protocol';
import { PATIENCE } from '../limits.ts';
import { takeTurn, type Database } from '../store/tables.ts';

/** How many rooms the lobby shows, in each phase. */
const SHOWN = { lobby: 100, playing: 20 } as const;
const RENEWED_AT_ONCE = 100;

/** Keeps a place in the lobby for a room that an address is about to open; a refusal if it has its share. */
export async function reserveListing(
  database: Database,
  { room, opener, now, most }: { room: string; opener: string; now: number; most: number },
): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    await takeTurn(transaction, 'listings');
    const others = await transaction
      .selectFrom('freehold_listings')
      .select('room')
      .where('opener', '=', opener)
      .where('until', '>', now)
      .where('room', '!=', room)
      .execute();
    if (others.length >= most) {
      throw new RoomError(
        'too-many',
        t`Your address has ${plural(most, '# listed room', '# listed rooms')} already. Leave one, or open a room that is not listed.`,
      );
    }
    await transaction
      .insertInto('freehold_listings')
      .values({ room, opener, phase: 'lobby', card: null, at: now, until: now + PATIENCE.listing })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** Shows a room's card in the lobby, or with `null` never again. A room with no person in it is hidden meanwhile. */
export async function keepListing(
  database: Database,
  room: string,
  card: RoomCard | null,
  at: number,
): Promise<void> {
  if (!card) return void (await database.deleteFrom('freehold_listings').where('room', '=', room).execute());
  const isOccupied = card.seats.some(({ name, bot }) => name !== null && bot === null);
  const shown = {
    phase: card.phase,
    card: JSON.stringify(card),
    until: isOccupied ? at + PATIENCE.listing : 0,
  };
  await database
    .insertInto('freehold_listings')
    .values({ room, at, ...shown })
    .onConflict((conflict) => conflict.column('room').doUpdateSet(shown))
    .execute();
}

/** Keeps some rooms in the lobby for a while longer. */
export async function renewListings(
  database: Database,
  rooms: readonly string[],
  now: number,
): Promise<void> {
  for (let from = 0; from < rooms.length; from += RENEWED_AT_ONCE) {
    await database
      .updateTable('freehold_listings')
      .set({ until: now + PATIENCE.listing })
      .where('room', 'in', rooms.slice(from, from + RENEWED_AT_ONCE))
      .where('until', '<', now + PATIENCE.listing / 2)
      .where('until', '>', 0)
      .execute();
    await othersTurn();
  }
}

/** The lobby as JSON, the newest rooms first. An address that revives its old rooms still shows only its `most`. */
export async function readLobby(database: Database, now: number, most: number): Promise<string> {
  const live = database.selectFrom('freehold_listings').where('until', '>', now);
  const shownBy = new Map<string | null, number>();
  const cards: string[] = [];
  for (const phase of ['lobby', 'playing'] as const) {
    const rows = live
      .where('phase', '=', phase)
      .select(['opener', 'card'])
      .orderBy('at', 'desc')
      .orderBy('room');
    for (const { opener, card } of await rows.limit(SHOWN[phase]).execute()) {
      const shown = shownBy.get(opener) ?? 0;
      if (card === null || (opener !== null && shown >= most)) continue;
      shownBy.set(opener, shown + 1);
      cards.push(card);
    }
  }
  const { count } = await live
    .where('phase', '=', 'playing')
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return `{"rooms":[${cards.join(',')}],"playing":${Number(count)}}`;
}
