import { t } from '@freehold/i18n';
import { RoomError, type ProfilePage, type ProfileTicket } from '@freehold/protocol';
import { checked, MOVE_REQUEST, PROFILE_REQUEST } from '@freehold/protocol/schemas';
import {
  createProfile,
  deleteProfile,
  moveProfile,
  offerProfile,
  profileCardOf,
  profileHeldBy,
  profileNamed,
  renameProfile,
} from '../profiles/profiles.ts';
import { gamesOf } from '../profiles/sittings.ts';
import { keyOf, newToken } from '../room/secrets.ts';
import type { Database } from '../store/tables.ts';
import type { Call, Services } from './call.ts';
import { jsonBodyOf } from './json-body.ts';
import { jsonReply, type ApiReply } from './reply.ts';

/** Makes a profile. */
export async function postProfile(call: Call, { guards, limits, time, stored }: Services): Promise<ApiReply> {
  const { name, key = newToken() } = checked(
    PROFILE_REQUEST,
    await jsonBodyOf(call.request, limits.bodyBytes),
  );
  call.spend(guards.newProfile, call.address);
  const made = await stored((database) => createProfile(database, name, keyOf(key), time.now()));
  return jsonReply({ profile: made.id, name: made.name, key } satisfies ProfileTicket, 201);
}

/** A profile's page. */
export function getProfile({ id, key }: Call, { stored }: Services): Promise<ApiReply> {
  return stored(async (database) => {
    const profile = await profileNamed(database, id, key);
    const yours = profile.key === key;
    const games = await gamesOf(database, id, yours);
    return jsonReply({ ...profileCardOf(profile), yours, games } satisfies ProfilePage);
  });
}

/** Renames the bearer's profile. */
export async function postName(call: Call, services: Services): Promise<ApiReply> {
  const { name } = checked(PROFILE_REQUEST, await jsonBodyOf(call.request, services.limits.bodyBytes));
  await asOwner(call, services, (database) => renameProfile(database, call.id, name));
  return getProfile(call, services);
}

/** Deletes the bearer's profile. */
export async function eraseProfile(call: Call, services: Services): Promise<ApiReply> {
  await asOwner(call, services, (database) => deleteProfile(database, call.id));
  return jsonReply({});
}

/** Gives the code of a link that moves the bearer's profile. */
export async function postLink(call: Call, services: Services): Promise<ApiReply> {
  const code = newToken();
  await asOwner(call, services, (database) =>
    offerProfile(database, call.id, keyOf(code), services.time.now()),
  );
  return jsonReply({ code });
}

/** Takes a profile over with a link's code. */
export async function postMove({ request, id }: Call, { limits, time, stored }: Services): Promise<ApiReply> {
  const { code, key = newToken() } = checked(MOVE_REQUEST, await jsonBodyOf(request, limits.bodyBytes));
  const move = { id, code: keyOf(code), key: keyOf(key), now: time.now() };
  const { name } = await stored((database) => moveProfile(database, move));
  return jsonReply({ profile: id, name, key } satisfies ProfileTicket);
}

function asOwner(
  { id, key }: Call,
  { stored }: Services,
  change: (database: Database) => Promise<void>,
): Promise<void> {
  return stored(async (database) => {
    if ((await profileHeldBy(database, key)).id !== id)
      throw new RoomError('no-profile', t`That profile is not yours.`);
    await change(database);
  });
}
