import type { ProfileGame, RoomCard } from '@freehold/protocol';
import type { Database } from '../store/tables.ts';

const GAMES_SHOWN = 50;

/** A game, as it is kept for each profile in it. */
interface Sitting {
  readonly card: RoomCard;
  readonly listed: boolean;
  readonly at: number;
  readonly places?: Readonly<Record<string, number>>;
}

/** Puts a room's game on the page of each profile that has a seat in it, or with `null` on none. */
export async function keepSittings(database: Database, room: string, sitting: Sitting | null): Promise<void> {
  await database.deleteFrom('freehold_sittings').where('room', '=', room).execute();
  const seated = sitting?.card.seats.flatMap(({ profile }) => profile ?? []) ?? [];
  if (!sitting || seated.length === 0) return;
  const { card, listed, at, places } = sitting;
  const living = await database
    .selectFrom('freehold_profiles')
    .select('id')
    .where('id', 'in', seated)
    .execute();
  const rows = living.map(({ id }) => ({
    profile: id,
    room,
    listed: Number(listed),
    at,
    place: places?.[id] ?? null,
    card: JSON.stringify(card),
  }));
  if (rows.length > 0) await database.insertInto('freehold_sittings').values(rows).execute();
}

/** A profile's latest games. Those that were not listed are for its owner's eyes only. */
export async function gamesOf(database: Database, profile: string, isOwner: boolean): Promise<ProfileGame[]> {
  const rows = await database
    .selectFrom('freehold_sittings as sitting')
    .leftJoin('freehold_ratings as rated', (join) =>
      join.onRef('rated.room', '=', 'sitting.room').onRef('rated.profile', '=', 'sitting.profile'),
    )
    .select(['sitting.at', 'listed', 'place', 'card', 'change'])
    .where('sitting.profile', '=', profile)
    .where('listed', '>=', isOwner ? 0 : 1)
    .orderBy('sitting.at', 'desc')
    .limit(GAMES_SHOWN)
    .execute();
  return rows.map(({ card, listed, ...rest }) => ({ ...JSON.parse(card), ...rest, listed: listed === 1 }));
}
