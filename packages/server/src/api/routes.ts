import {
  LOBBY_PATH,
  MATCH_PATH,
  PROFILES_PATH,
  RATINGS_PATH,
  REPORTS_PATH,
  RoomError,
  ROOMS_PATH,
} from '@freehold/protocol';
import type { Call, Services } from './call.ts';
import { isLocal } from './caller.ts';
import { getLobby, getLobbyEvents, getRatings, postMatch } from './lobby-routes.ts';
import { eraseProfile, getProfile, postLink, postMove, postName, postProfile } from './profile-routes.ts';
import { jsonReply, type ApiReply } from './reply.ts';
import { postReport } from './report-route.ts';
import {
  getEvents,
  getRecord,
  getRoom,
  getSetup,
  postAction,
  postCommand,
  postRoom,
  postSeat,
} from './room-routes.ts';

type Answer = (call: Call, services: Services) => Promise<ApiReply>;

/** A path with `:id` in place of any id, that id, and how each method is answered there, if there is such a route. */
export interface Route {
  readonly pattern: string;
  readonly id: string;
  readonly methods?: Readonly<Partial<Record<string, Answer>>>;
}

const [ROOM, PROFILE] = [`${ROOMS_PATH}/:id`, `${PROFILES_PATH}/:id`];
const WITH_ID = new RegExp(`^(${ROOMS_PATH}|${PROFILES_PATH})/([^/]+)`);

const ROUTES = new Map<string, Route['methods']>([
  ['/api/health', { GET: getHealth }],
  ['/api/v1/network', { GET: getNetwork }],
  [ROOMS_PATH, { POST: postRoom }],
  [ROOM, { GET: getRoom }],
  [`${ROOM}/events`, { GET: getEvents }],
  [`${ROOM}/record`, { GET: getRecord }],
  [`${ROOM}/setup`, { GET: getSetup }],
  [`${ROOM}/seats`, { POST: postSeat }],
  [`${ROOM}/commands`, { POST: postCommand }],
  [`${ROOM}/actions`, { POST: postAction }],
  [LOBBY_PATH, { GET: getLobby }],
  [`${LOBBY_PATH}/events`, { GET: getLobbyEvents }],
  [MATCH_PATH, { POST: postMatch }],
  [RATINGS_PATH, { GET: getRatings }],
  [REPORTS_PATH, { POST: postReport }],
  [PROFILES_PATH, { POST: postProfile }],
  [PROFILE, { GET: getProfile, POST: postName, DELETE: eraseProfile }],
  [`${PROFILE}/link`, { POST: postLink }],
  [`${PROFILE}/move`, { POST: postMove }],
]);

/** The route that a path leads to. */
export function routeAt(path: string): Route {
  const [whole = '', start, id = ''] = WITH_ID.exec(path) ?? [];
  const pattern = start ? `${start}/:id${path.slice(whole.length)}` : path;
  return { pattern, id, methods: ROUTES.get(pattern) };
}

/** How a route answers a method; a refusal if it does not. */
export function answerOf({ methods }: Route, method = ''): Answer {
  if (!methods) throw new RoomError('not-found', 'There is no such route.');
  const answer = methods[method === 'HEAD' ? 'GET' : method];
  if (!answer) throw new RoomError('bad-method', `This route takes ${Object.keys(methods).join(' or ')}.`);
  return answer;
}

async function getHealth(_: Call, { check, rooms, guards }: Services): Promise<ApiReply> {
  await check().catch(() => {
    throw new RoomError('unavailable', 'The database does not answer, or can store no more.');
  });
  return jsonReply({
    status: 'ok',
    rooms: rooms.size,
    streams: guards.streams,
    bytes: process.memoryUsage.rss(),
  });
}

async function getNetwork({ request }: Call, { origins }: Services): Promise<ApiReply> {
  return jsonReply({ origins: isLocal(request) ? origins() : [] });
}
