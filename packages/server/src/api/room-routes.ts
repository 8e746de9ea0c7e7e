import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream';
import { t } from '@freehold/i18n';
import { RoomError, type RoomSetup, type Ticket } from '@freehold/protocol';
import { checked, COMMAND_REQUEST, GUEST, ROOM_ACTION, ROOM_REQUEST } from '@freehold/protocol/schemas';
import type { Limits } from '../limits.ts';
import { roomLabel, type Log } from '../log.ts';
import { decideAction, type PreparedAction } from '../room/actions.ts';
import { decideCommand, stepOf } from '../room/commands.ts';
import { joining, opening, reopening } from '../room/lobby.ts';
import { once, receiptOf } from '../room/receipts.ts';
import type { Room } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { keyOf, newRoomId, newToken } from '../room/secrets.ts';
import { checkedSetup } from '../room/setup.ts';
import { boardOf, heldSeat } from '../room/state.ts';
import { recordText } from './download.ts';
import type { Guards } from './guards.ts';
import { jsonBodyOf } from './json-body.ts';
import type { Allowance } from './rate-limiter.ts';
import { headersFor, jsonReply, type ApiReply } from './reply.ts';

/** A request, who made it, and what the server has for answering it. */
export interface Call {
  readonly request: IncomingMessage;
  readonly query: URLSearchParams;
  /** The room that the path names, if it names one. */
  readonly id: string;
  readonly address: string;
  readonly key: string | null;
  readonly rooms: Rooms;
  readonly guards: Guards;
  readonly limits: Limits;
  readonly log: Log;
  /** Spends one of an allowance, which comes back if the request is refused. */
  spend(allowance: Allowance, key: string): void;
}

/** Opens a room. A request that is sent again leads to the same id, and so finds the room that it opened. */
export async function postRoom(call: Call): Promise<ApiReply> {
  const { request, address, rooms, guards, limits, log } = call;
  const body = checked(ROOM_REQUEST, await jsonBodyOf(request, limits.roomBodyBytes));
  const { token = newToken() } = body;
  const id = newRoomId(receiptOf(null, body));
  call.spend(guards.newRoom, address);
  const setup = await checkedSetup(body, (length) => guards.boardText(address, length));
  const room = await rooms.create(id, opening(setup, body, keyOf(token)));
  log('info', 'room-opened', { room: roomLabel(id), rules: setup.rules });
  return ticketReply(room, token);
}

/** Takes a seat. */
export async function postSeat({ request, id, rooms, limits }: Call): Promise<ApiReply> {
  const guest = checked(GUEST, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  const { token = newToken() } = guest;
  await room.change(
    null,
    once(receiptOf(null, guest), (live) => joining(live.room, guest, keyOf(token))),
  );
  return ticketReply(room, token);
}

/** Plays a command, and answers once its step is durable. */
export async function postCommand({ request, id, key, rooms, guards, limits }: Call): Promise<ApiReply> {
  const body = checked(COMMAND_REQUEST, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  if (key !== null) guards.seatRequest(id + key);
  await room.change(key, (live) => decideCommand(live.room, key, body, limits));
  return jsonReply({ step: stepOf(room.state, body) });
}

/** Does something in a room that is not a move. */
export async function postAction(call: Call): Promise<ApiReply> {
  const { request, id, key, address, rooms, guards, limits } = call;
  const action = checked(ROOM_ACTION, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  if (key !== null) guards.seatRequest(id + key);
  if (key !== null && action.action === 'say') call.spend(guards.chat, id + key);
  const decide = (prepared: PreparedAction): Promise<void> =>
    room.change(
      key,
      once(receiptOf(key, action), (live) => decideAction(live, key, prepared, limits)),
    );
  if (action.action === 'reissue') {
    const { token = newToken() } = action;
    await decide({ ...action, key: keyOf(token) });
    room.welcome(keyOf(token));
    return jsonReply({ token });
  }
  if (action.action === 'rematch') {
    await room.journal.catchUp();
    const by = heldSeat(room.state, key);
    if (!room.state.game?.state.result) throw new RoomError('not-now', t`The game is not over yet.`);
    if (room.state.rematch === null) {
      call.spend(guards.newRoom, address);
      const next = await rooms.create(newRoomId(), reopening(room.state, by));
      await decide({ ...action, room: next.state.id });
    }
    return jsonReply({ room: room.state.rematch });
  }
  await decide(action);
  return jsonReply({});
}

/** The room as it is now. */
export async function getRoom(call: Call): Promise<ApiReply> {
  return jsonReply((await freshRoom(call)).viewFor(call.key));
}

/** The game that a room plays, with its whole board. */
export async function getSetup(call: Call): Promise<ApiReply> {
  call.spend(call.guards.wholeRecord, call.address);
  const { setup } = (await freshRoom(call)).state;
  return jsonReply({ ...setup, board: boardOf(setup) } satisfies RoomSetup);
}

/** The game so far, as a record file. */
export async function getRecord(call: Call): Promise<ApiReply> {
  call.spend(call.guards.wholeRecord, call.address);
  const { game } = (await freshRoom(call)).state;
  if (!game) throw new RoomError('not-now', t`The game has not started yet.`);
  const disposition = `attachment; filename="freehold-${roomLabel(call.id)}.jsonl"`;
  return {
    status: 200,
    headers: { ...headersFor('application/jsonl'), 'content-disposition': disposition },
    body: (response) => pipeline(recordText(game), response, () => {}),
  };
}

/** The room's stream. */
export async function getEvents(call: Call): Promise<ApiReply> {
  const { request, query, address, key, guards } = call;
  const step = countIn(
    request.headers['last-event-id']?.toString() ?? query.get('step'),
    'The last event id',
  );
  const line = countIn(query.get('line'), 'The line') ?? 0;
  const room = await freshRoom(call);
  if (room.state.game && step === null) call.spend(guards.wholeRecord, address);
  guards.stream(address, room, key);
  return {
    status: 200,
    headers: { ...headersFor('text/event-stream'), 'x-accel-buffering': 'no' },
    body(response) {
      const wanted = { key, step, line, once: query.has('once') };
      const stream = room.subscribe(response, wanted, guards.countStream(address));
      // A quick reader drains at once, and a long game must not keep the others waiting.
      response.on('drain', () => setImmediate(() => stream.drained())).on('close', () => stream.closed());
    },
  };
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
