import { t } from '@freehold/i18n';
import { MATCH_SIZES, RoomError } from '@freehold/protocol';
import { checked, MATCH_REQUEST } from '@freehold/protocol/schemas';
import { lobbyFrame, type LiveLobby } from '../lobby/live-lobby.ts';
import { gatheringRoom, moveOnFrom } from '../lobby/matches.ts';
import { rankedProfiles } from '../profiles/profiles.ts';
import { isGathering, openingMatch } from '../room/match.ts';
import type { Call, Services } from './call.ts';
import { jsonBodyOf } from './json-body.ts';
import { jsonReply, jsonTextReply, streamReply, type ApiReply } from './reply.ts';

/** The server's lobby; a refusal if it has none. */
export function lobbyOf({ lobby }: Services): LiveLobby {
  if (!lobby)
    throw new RoomError('turned-off', t`This server has no lobby. Its rooms are reached by their links.`);
  return lobby;
}

/** The listed rooms. */
export async function getLobby(_: Call, services: Services): Promise<ApiReply> {
  return jsonTextReply(await lobbyOf(services).json());
}

/** The listed rooms, now and after each change. */
export async function getLobbyEvents({ query, address }: Call, services: Services): Promise<ApiReply> {
  const lobby = lobbyOf(services);
  const json = await lobby.json();
  services.guards.anyStream(address);
  return streamReply((response) => {
    if (query.has('once')) return void response.end(lobbyFrame(json));
    lobby.admit(response.on('close', services.guards.countStream(address)), json);
  });
}

/** Names a quick match that has a seat to take, and opens one if none has. */
export async function postMatch({ request, address, spend }: Call, services: Services): Promise<ApiReply> {
  const { rooms, guards, limits, stored } = services;
  lobbyOf(services);
  const { players = MATCH_SIZES[2] } = checked(MATCH_REQUEST, await jsonBodyOf(request, limits.bodyBytes));
  for (;;) {
    const id = await stored((database) => gatheringRoom(database, players));
    const room = await rooms.create(id, openingMatch(players)).catch((error: RoomError) => {
      if (error.code !== 'not-found') throw error;
    });
    await room?.journal.catchUp();
    if (room && isGathering(room.state)) return jsonReply({ room: id });
    spend(guards.newRoom, address);
    await stored((database) => moveOnFrom(database, id));
  }
}

/** The table of ratings. */
export async function getRatings(_: Call, services: Services): Promise<ApiReply> {
  lobbyOf(services);
  return jsonReply({ profiles: await services.stored(rankedProfiles) });
}
