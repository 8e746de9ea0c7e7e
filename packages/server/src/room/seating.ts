import {
  createPosition,
  hashOfSeed,
  RULE_SETS,
  RULES_REVISION,
  secretLuck,
  startGame,
  type Money,
  type Seat,
} from '@freehold/engine';
import { needsVersion2 } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import { resetTimer } from '@freehold/table';
import { obstacleToStart } from '@freehold/views';
import { PATIENCE } from '../limits.ts';
import { notice, type Duty, type Occupant, type RoomEvent } from './events.ts';
import { barring, holdersOf, isSanctioned, stayingMuted } from './order.ts';
import type { LiveRoom } from './presence.ts';
import { withGuest, withSeat, type Newcomer } from './seats.ts';
import { newSeed } from './secrets.ts';
import { boardOf, checkKeyIsFree, checkNotStarted, isListed, type RoomState } from './state.ts';

/** Seats a guest in the first open seat, or gives a profile's own seat to its new token. They may bear an `old` key. */
export function joining(room: RoomState, guest: Newcomer, old: string | null): RoomEvent[] {
  const { key, profile } = guest;
  if (isSanctioned(room, 'removed', [old, key, profile]))
    throw new RoomError('removed', t`The host has removed you from this room.`);
  const own = profile ? room.seats.findIndex((occupant) => occupant?.profile === profile) : -1;
  if (own >= 0) return rekeying(room, own, { key });
  checkNotStarted(room);
  checkKeyIsFree(room, key);
  if (room.locked) throw new RoomError('locked', t`The host has locked this room. You can watch.`);
  const seat = room.seats.indexOf(null);
  if (seat < 0)
    throw new RoomError('room-full', t`Every seat is taken. You can watch, or ask the host for a seat.`);
  const seats = withGuest(room.seats, seat, guest, room.audience === 'match');
  return [
    { type: 'seated', seats },
    ...stayingMuted(room, [old], key),
    notice({ kind: 'sat-down', name: seats[seat]?.name ?? '' }),
  ];
}

/** Has another token hold a person's seat. */
export function rekeying(
  room: RoomState,
  seat: Seat,
  change: { key: string; profile?: undefined },
): RoomEvent[] {
  const occupant = room.seats[seat] as Occupant;
  checkKeyIsFree(room, change.key);
  return [
    { type: 'seated', seats: room.seats.with(seat, { ...occupant, ...change }) },
    ...stayingMuted(room, holdersOf(occupant), change.key),
  ];
}

/** Before a listed game, the seat of someone who has gone opens again. */
export function idleSeatDuty({ room, attendance, now }: LiveRoom): Duty | null {
  if (room.game || !isListed(room)) return null;
  const gone = room.seats.map(
    (occupant) => (occupant?.key && attendance.goneSince(occupant.key, now)) || Infinity,
  );
  const since = Math.min(...gone);
  if (since === Infinity) return null;
  const seat = gone.indexOf(since);
  return {
    at: since + (room.audience === 'match' ? PATIENCE.matchAbsence : PATIENCE.absence),
    events: () => [
      { type: 'seated', seats: room.seats.with(seat, null) },
      notice({ kind: 'idle', name: room.seats[seat]?.name ?? '' }),
    ],
  };
}

/** Makes a seat, which may be one past the last, open or a computer player's. */
export function settingSeat(room: RoomState, seat: Seat, bot: string | null): RoomEvent[] {
  checkNotStarted(room);
  if (room.seats[seat]?.key) throw new RoomError('taken', t`A person has that seat.`);
  return [{ type: 'seated', seats: withSeat(room.setup, room.seats, seat, bot) }];
}

/** Gives whoever has a seat a starting cash of their own, or with `null` the game's. */
export function settingCash(room: RoomState, seat: Seat, cash: Money | null): RoomEvent[] {
  checkNotStarted(room);
  const occupant = room.seats[seat];
  if (!occupant) throw new RoomError('not-now', t`Nobody has that seat yet.`);
  if (!RULE_SETS[room.setup.rules].fixed.money) throw new RoomError('not-now', t`This game has no money.`);
  return [{ type: 'seated', seats: room.seats.with(seat, { ...occupant, cash: cash ?? undefined }) }];
}

/** Takes a seat away, with whoever is in it. */
export function removingSeat(room: RoomState, seat: Seat): RoomEvent[] {
  checkNotStarted(room);
  const { seats, host } = room;
  return [
    { type: 'seated', seats: seats.toSpliced(seat, 1) },
    { type: 'hosted', seat: seat === host ? 0 : seat < host ? host - 1 : host },
    ...barring(seats[seat]),
  ];
}

/** Starts the game without the open seats, on a fresh secret seed. */
export function starting(room: RoomState, now: number): RoomEvent[] {
  checkNotStarted(room);
  const { setup } = room;
  const seats = room.seats.filter((occupant) => occupant !== null);
  const obstacle = obstacleToStart({ rules: setup.rules, seats });
  if (obstacle) throw new RoomError('not-now', obstacle);
  const host = room.seats[room.host]?.key ? room.seats[room.host] : seats.find(({ key }) => key);
  const players = seats.map(({ name, piece, bot, cash }) => ({ name, piece, bot, cash }));
  const position = createPosition({ ...setup, board: boardOf(setup), players });
  const { timer } = resetTimer(null, room.minutes, now);
  const seed = newSeed();
  const { facts } = startGame(position, secretLuck(seed));
  const header = { revision: RULES_REVISION, position, luck: { seedHash: hashOfSeed(seed) }, opening: facts };
  return [
    { type: 'seated', seats },
    { type: 'hosted', seat: seats.indexOf(host as Occupant) },
    { type: 'started', header, seed },
    ...(timer ? [{ type: 'timed', timer } as const] : []),
    ...(needsVersion2(position) ? [notice({ kind: 'newer-rules' })] : []),
  ];
}
