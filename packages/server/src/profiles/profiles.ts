import { checkName, cleanName } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { GAMES_TO_RANK, MOVE_MINUTES, RoomError, type ProfileCard } from '@freehold/protocol';
import type { Selectable } from 'kysely';
import { newRoomId } from '../room/secrets.ts';
import type { Database, Tables } from '../store/tables.ts';
import { ratingOf } from './skill.ts';

/** A profile as it is stored, secrets' hashes and all. */
export type Profile = Selectable<Tables['freehold_profiles']>;

const PROFILES_RANKED = 100;

/** What anyone may know of a profile. */
export function profileCardOf({ id, name, rating, rated_games }: Profile): ProfileCard {
  return { profile: id, name, rating, ratedGames: rated_games };
}

/** Makes a profile for a key, unless that has one already. */
export async function createProfile(
  database: Database,
  name: string,
  key: string,
  at: number,
): Promise<Profile> {
  await database
    .insertInto('freehold_profiles')
    .values({ id: newRoomId(), name: checkedName(name), key, rating: ratingOf(), at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return profileHeldBy(database, key);
}

/** The profile that a key holds; a refusal if it holds none, or one that is barred. */
export async function profileHeldBy(database: Database, key: string | null): Promise<Profile> {
  const profile = await profileWith(database, 'key', key ?? '');
  if (!profile) throw new RoomError('no-profile', t`This device's profile has been moved or deleted.`);
  return unbarred(profile);
}

/** The profile with an id; a refusal if there is none. Only the bearer of its key learns that one is barred. */
export async function profileNamed(
  database: Database,
  id: string,
  key: string | null = null,
): Promise<Profile> {
  const profile = await profileWith(database, 'id', id);
  if (!profile || (profile.barred && profile.key !== key))
    throw new RoomError('not-found', t`There is no such profile.`);
  return unbarred(profile);
}

/** Gives a profile another name. Its old games keep the one that they were played under. */
export async function renameProfile(database: Database, id: string, name: string): Promise<void> {
  await database
    .updateTable('freehold_profiles')
    .set({ name: checkedName(name) })
    .where('id', '=', id)
    .execute();
}

/** Lets the bearer of a code take a profile over, for a while. Any earlier code stops working. */
export async function offerProfile(database: Database, id: string, code: string, now: number): Promise<void> {
  await database
    .updateTable('freehold_profiles')
    .set({ move_code: code, move_until: now + MOVE_MINUTES * 60_000 })
    .where('id', '=', id)
    .execute();
}

/** Spends a code to give a profile a new key. Asked again with the same key, it does no more. */
export async function moveProfile(
  database: Database,
  { id, code, key, now }: { id: string; code: string; key: string; now: number },
): Promise<Profile> {
  const held = await profileWith(database, 'key', key);
  if (held && held.id !== id) throw new RoomError('taken', 'That key holds another profile.');
  await database
    .updateTable('freehold_profiles')
    .set({ key, move_code: null, move_until: null })
    .where('id', '=', id)
    .where('move_code', '=', code)
    .where('move_until', '>', now)
    .execute();
  const moved = await profileWith(database, 'key', key);
  if (!moved) throw new RoomError('not-found', t`This link has been used, or is too old. Make a new one.`);
  return unbarred(moved);
}

/** Erases a profile's key, name and list of games. */
export async function deleteProfile(database: Database, id: string): Promise<void> {
  await database.deleteFrom('freehold_profiles').where('id', '=', id).execute();
}

/** The best of the profiles that have played enough rated games. */
export async function rankedProfiles(database: Database): Promise<ProfileCard[]> {
  const best = await database
    .selectFrom('freehold_profiles')
    .selectAll()
    .where('rated_games', '>=', GAMES_TO_RANK)
    .where('barred', '=', 0)
    .orderBy('rating', 'desc')
    .orderBy('at')
    .limit(PROFILES_RANKED)
    .execute();
  return best.map(profileCardOf);
}

function profileWith(database: Database, column: 'id' | 'key', value: string): Promise<Profile | undefined> {
  return database.selectFrom('freehold_profiles').selectAll().where(column, '=', value).executeTakeFirst();
}

function unbarred(profile: Profile): Profile {
  if (profile.barred) throw new RoomError('barred', t`Whoever runs this server has barred your profile.`);
  return profile;
}

function checkedName(typed: string): string {
  const problem = checkName(cleanName(typed));
  if (problem) throw new RoomError('bad-request', problem.message);
  return cleanName(typed);
}
