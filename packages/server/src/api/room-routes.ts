import { pipeline } from 'node:stream';
import { t } from '@freehold/i18n';
import { RoomError, type Guest, type RoomSetup, type Ticket } from '@freehold/protocol';
import { checked, COMMAND_REQUEST, GUEST, ROOM_ACTION, ROOM_REQUEST } from '@freehold/protocol/schemas';
import { reserveListing } from '../lobby/listings.ts';
import { roomLabel } from '../log.ts';
import { profileHeldBy } from '../profiles/profiles.ts';
import { decideAction, type PreparedAction } from '../room/actions.ts';
import { decideCommand, stepOf } from '../room/commands.ts';
import { opening, reopening } from '../room/opening.ts';
import { once, receiptOf } from '../room/receipts.ts';
import type { Room } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { joining } from '../room/seating.ts';
import type { Newcomer } from '../room/seats.ts';
import { keyOf, newRoomId, newToken } from '../room/secrets.ts';
import { checkedSetup } from '../room/setup.ts';
import { boardOf, checkOpen, heldSeat } from '../room/state.ts';
import type { Call, Services } from './call.ts';
import { recordText } from './download.ts';
import { jsonBodyOf } from './json-body.ts';
import { lobbyOf } from './lobby-routes.ts';
import { headersFor, jsonReply, streamReply, type ApiReply } from './reply.ts';

/** Opens a room. A request that is sent again leads to the same id, and so finds the room that it opened. */
export async function postRoom(call: Call, services: Services): Promise<ApiReply> {
  const { request, address } = call;
  const { rooms, guards, limits, time, log, stored } = services;
  const body = checked(ROOM_REQUEST, await jsonBodyOf(request, limits.roomBodyBytes));
  const { token = newToken() } = body;
  const id = newRoomId(receiptOf(null, body));
  if (body.listed) lobbyOf(services);
  call.spend(guards.newRoom, address);
  const setup = await checkedSetup(body, (length) => guards.boardText(address, length));
  const events = opening(setup, body, await newcomerOf(body, token, services));
  const listing = { room: id, opener: keyOf(address), now: time.now(), most: limits.listedPerAddress };
  if (body.listed) await stored((database) => reserveListing(database, listing));
  const room = await rooms.create(id, events);
  log('info', 'room-opened', { room: roomLabel(id), rules: setup.rules });
  return ticketReply(room, token);
}

/** Takes a seat. */
export async function postSeat({ request, id, key }: Call, services: Services): Promise<ApiReply> {
  const { rooms, limits } = services;
  const guest = checked(GUEST, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  const { token = newToken() } = guest;
  const newcomer = await newcomerOf(guest, token, services);
  await room.change(
    null,
    once(receiptOf(null, guest), (live) => joining(live.room, newcomer, key)),
  );
  return ticketReply(room, token);
}

/** Plays a command, and answers once its step is durable. */
export async function postCommand(
  { request, id, key }: Call,
  { rooms, guards, limits }: Services,
): Promise<ApiReply> {
  const body = checked(COMMAND_REQUEST, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  if (key !== null) guards.seatRequest(id + key);
  await room.change(key, (live) => decideCommand(live.room, key, body, limits));
  return jsonReply({ step: stepOf(room.state, body) });
}

/** Does something in a room that is not a move. */
export async function postAction(call: Call, { rooms, guards, limits }: Services): Promise<ApiReply> {
  const { request, id, key, address } = call;
  const action = checked(ROOM_ACTION, await jsonBodyOf(request, limits.bodyBytes));
  const room = await rooms.find(id);
  if (key !== null) guards.seatRequest(id + key);
  if (action.action === 'say' && room.chatOff) throw new RoomError('turned-off', t`This server has no chat.`);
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
export async function getRoom({ id, key }: Call, { rooms }: Services): Promise<ApiReply> {
  return jsonReply((await freshRoom(rooms, id)).viewFor(key));
}

/** The game that a room plays, with its whole board. */
export async function getSetup(call: Call, { rooms, guards }: Services): Promise<ApiReply> {
  call.spend(guards.wholeRecord, call.address);
  const { setup } = (await freshRoom(rooms, call.id)).state;
  return jsonReply({ ...setup, board: boardOf(setup) } satisfies RoomSetup);
}

/** The game so far, as a record file. */
export async function getRecord(call: Call, { rooms, guards }: Services): Promise<ApiReply> {
  call.spend(guards.wholeRecord, call.address);
  const { game } = (await freshRoom(rooms, call.id)).state;
  if (!game) throw new RoomError('not-now', t`The game has not started yet.`);
  const disposition = `attachment; filename="freehold-${roomLabel(call.id)}.jsonl"`;
  return {
    status: 200,
    headers: { ...headersFor('application/jsonl'), 'content-disposition': disposition },
    body: (response) => pipeline(recordText(game), response, () => {}),
  };
}

/** The room's stream. */
export async function getEvents(call: Call, { rooms, guards }: Services): Promise<ApiReply> {
  const { request, query, address, key } = call;
  const step = countIn(
    request.headers['last-event-id']?.toString() ?? query.get('step'),
    'The last event id',
  );
  const line = countIn(query.get('line'), 'The line') ?? 0;
  const room = await freshRoom(rooms, call.id);
  if (room.state.game && step === null) call.spend(guards.wholeRecord, address);
  guards.stream(address, room, key);
  return streamReply((response) => {
    const wanted = { key, step, line, once: query.has('once') };
    const stream = room.subscribe(response, wanted, guards.countStream(address));
    // A quick reader drains at once, and a long game must not keep the others waiting.
    response.on('drain', () => setImmediate(() => stream.drained())).on('close', () => stream.closed());
  });
}

/** A room with all that any process has acknowledged. */
export async function freshRoom(rooms: Rooms, id: string): Promise<Room> {
  const room = await rooms.find(id);
  await room.journal.catchUp();
  checkOpen(room.state);
  return room;
}

/** Who a guest is. One who brings a profile's key plays under its name. */
async function newcomerOf(guest: Guest, token: string, { stored }: Services): Promise<Newcomer> {
  const { name = '', piece, profile: secret, program } = guest;
  const profile = secret ? await stored((database) => profileHeldBy(database, keyOf(secret))) : null;
  const key = keyOf(token);
  return { name: profile?.name ?? name, piece, key, profile: profile?.id, program: program || undefined };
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
