import { formatRecord } from '@freehold/formats';
import { RoomError, type ActionReply, type RoomAction, type Ticket } from '@freehold/table/remote';
import type { Limits } from '../limits.ts';
import { roomLabel, type Log } from '../log.ts';
import { decideAction, type PreparedAction } from '../room/actions.ts';
import { decideCommand, stepOf } from '../room/commands.ts';
import { entriesSince } from '../room/game.ts';
import { joining, opening, reopening } from '../room/lobby.ts';
import type { Room } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { keyOf, newToken } from '../room/secrets.ts';
import { heldSeat } from '../room/state.ts';
import { checked, COMMAND_REQUEST, GUEST, ROOM_ACTION, ROOM_REQUEST } from './bodies.ts';
import { headersFor, jsonBodyOf, jsonReply, type ApiReply, type ApiRequest } from './exchange.ts';
import type { Guards } from './guards.ts';

/** A request, who made it, and what the server has for answering it. */
export interface Call {
  readonly request: ApiRequest;
  readonly query: URLSearchParams;
  /** The room that the path names, if it names one. */
  readonly id: string;
  readonly address: string;
  readonly key: string | null;
  readonly rooms: Rooms;
  readonly guards: Guards;
  readonly limits: Limits;
  readonly log: Log;
}

/** Opens a room. */
export async function postRoom({ request, address, rooms, guards, limits, log }: Call): Promise<ApiReply> {
  const body = checked(ROOM_REQUEST, await jsonBodyOf(request, limits.roomBodyBytes));
  guards.newRoom(address);
  const token = newToken();
  const room = await rooms.create(opening(body, keyOf(token)));
  log('info', 'room-opened', { room: roomLabel(room.state.id), rules: room.state.setup.rules });
  return ticketReply(room, token);
}

/** Takes a seat. */
export async function postSeat({ request, id, rooms, limits }: Call): Promise<ApiReply> {
  const guest = checked(GUEST, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  const token = newToken();
  await room.change(null, (scene) => joining(scene.room, guest, keyOf(token)));
  return ticketReply(room, token);
}

/** Plays a command, and answers once its step is durable. */
export async function postCommand({ request, id, key, rooms, guards, limits }: Call): Promise<ApiReply> {
  const body = checked(COMMAND_REQUEST, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  if (key !== null) guards.seatRequest(id + key);
  await room.change(key, (scene) => decideCommand(scene.room, key, body, limits));
  return jsonReply({ step: stepOf(room.state, body) });
}

/** Does something in a room that is not a move. */
export async function postAction(call: Call): Promise<ApiReply> {
  const { request, id, key, rooms, guards, limits } = call;
  const action = checked(ROOM_ACTION, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  if (key !== null) guards.seatRequest(id + key);
  if (key !== null && action.action === 'say') guards.chat(id + key);
  return jsonReply(await act(call, room, action));
}

/** The room as it is now. */
export async function getRoom(call: Call): Promise<ApiReply> {
  return jsonReply((await freshRoom(call)).viewFor(call.key));
}

/** The game so far, as a record file. */
export async function getRecord(call: Call): Promise<ApiReply> {
  call.guards.wholeRecord(call.address);
  const { game } = (await freshRoom(call)).state;
  if (!game) throw new RoomError('not-now', 'The game has not started yet.');
  const disposition = `attachment; filename="freehold-${roomLabel(call.id)}.jsonl"`;
  return {
    status: 200,
    headers: { ...headersFor('application/jsonl'), 'content-disposition': disposition },
    body: formatRecord({ header: game.header, entries: entriesSince(game, 0) }),
  };
}

/** The room's stream. */
export async function getEvents(call: Call): Promise<ApiReply> {
  const { request, query, address, key, guards } = call;
  const step = countIn(request.header('last-event-id') ?? query.get('step'), 'The last event id');
  const line = countIn(query.get('line'), 'The line') ?? 0;
  const room = await freshRoom(call);
  if (room.state.game && step === null) guards.wholeRecord(address);
  guards.stream(address, room, key);
  return {
    status: 200,
    headers: { ...headersFor('text/event-stream'), 'x-accel-buffering': 'no' },
    body: (sink) =>
      room.subscribe(sink, { key, step, line, once: query.has('once') }, guards.countStream(address)),
  };
}

async function act(
  { key, address, rooms, guards, limits }: Call,
  room: Room,
  action: RoomAction,
): Promise<ActionReply> {
  const decide = (prepared: PreparedAction): Promise<void> =>
    room.change(key, (scene) => decideAction(scene, key, prepared, limits));
  if (action.action === 'reissue') {
    const token = newToken();
    await decide({ ...action, key: keyOf(token) });
    room.welcome(keyOf(token));
    return { token };
  }
  if (action.action === 'rematch') {
    await room.journal.catchUp();
    const by = heldSeat(room.state, key);
    if (!room.state.game?.state.result) throw new RoomError('not-now', 'The game is not over yet.');
    if (room.state.rematch === null) {
      guards.newRoom(address);
      await decide({ ...action, room: (await rooms.create(reopening(room.state, by))).state.id });
    }
    return { room: room.state.rematch as string };
  }
  await decide(action);
  return {};
}

/** A room with all that any process has acknowledged. */
async function freshRoom({ id, rooms }: Call): Promise<Room> {
  const room = await rooms.find(id);
  await room.journal.catchUp();
  return room;
}

function ticketReply(room: Room, token: string): ApiReply {
  room.welcome(keyOf(token));
  return jsonReply({ room: room.state.id, token } satisfies Ticket, 201);
}

function countIn(text: string | null, subject: string): number | null {
  if (text !== null && !/^\d{1,9}$/.test(text))
    throw new RoomError('bad-request', `${subject} must be a whole number.`);
  return text === null ? null : Number(text);
}
