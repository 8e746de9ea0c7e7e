import type { Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { RoomError, type RoomAction, type RoomSettings } from '@freehold/protocol';
import { isTimeUp } from '@freehold/table';
import { noted } from './commands.ts';
import { notice, type RoomEvent } from './events.ts';
import { locking, muting, readmitting, removingPlayer } from './order.ts';
import type { LiveRoom } from './presence.ts';
import { removingSeat, settingCash, settingSeat, starting } from './seating.ts';
import { gameInPlay, type RoomState } from './state.ts';
import { settingLength } from './timer.ts';

const HOST_ONLY = [
  'add-seat',
  'set-seat',
  'remove-seat',
  'set-cash',
  'configure',
  'start',
  'finish-in',
  'finish-after',
  'lock',
  'mute',
  'remove-player',
  'readmit',
] as const;

type HostAction = Extract<RoomAction, { action: (typeof HOST_ONLY)[number] }>;

/** Whether only a host may ask for an action. */
export function isHostAction(action: RoomAction): action is HostAction {
  return (HOST_ONLY as readonly string[]).includes(action.action);
}

/** Refuses a seat that is not the host's. */
export function checkHost(room: RoomState, by: Seat): void {
  if (room.audience === 'match') throw new RoomError('host-only', t`A quick match has no host.`);
  if (by !== room.host) throw new RoomError('host-only', t`Only the host can do that.`);
}

/** Refuses a host's hand in a game that strangers have started. */
export function checkAmongFriends({ audience, game }: RoomState): void {
  if (game && audience !== 'friends')
    throw new RoomError('among-strangers', t`This game is public, so not even its host can do that now.`);
}

/** What an action of a room's host leads to. `by` is `null` for a screen. */
export function decideHostAction(live: LiveRoom, by: Seat | null, action: HostAction): RoomEvent[] {
  const { room } = live;
  switch (action.action) {
    case 'add-seat':
      return settingSeat(room, room.seats.length, action.bot);
    case 'set-seat':
      return settingSeat(room, action.seat, action.bot);
    case 'remove-seat':
    case 'remove-player':
      checkAmongFriends(room);
      if (action.seat === by) throw new RoomError('not-now', t`The host's own seat cannot be removed.`);
      return (action.action === 'remove-seat' ? removingSeat : removingPlayer)(room, action.seat);
    case 'configure':
      return configuring(room, action);
    case 'set-cash':
      return settingCash(room, action.seat, action.cash);
    case 'start':
      return starting(room, live.now);
    case 'finish-in':
      checkAmongFriends(room);
      return limitingRounds(room, action.rounds);
    case 'finish-after':
      checkAmongFriends(room);
      return settingLength(live, action.minutes);
    case 'lock':
      return locking(room, action.locked);
    case 'readmit':
      return readmitting(room);
    case 'mute':
      return muting(room, action.seat, action.muted);
  }
}

/** A limit that the host sets takes the place of a timer that has run out. */
function limitingRounds(room: RoomState, rounds: number | null): RoomEvent[] {
  const { state, timer } = gameInPlay(room);
  const limit = noted({ note: 'round-limit-set', maxRounds: rounds && state.round + rounds - 1 });
  return isTimeUp(timer) ? [{ type: 'timed', timer: null }, limit] : [limit];
}

function configuring(room: RoomState, change: Partial<RoomSettings>): RoomEvent[] {
  const { settings: old, game } = room;
  const { clock = old.clock, speed = old.speed } = change;
  if (clock !== old.clock) checkAmongFriends(room);
  return [
    { type: 'configured', settings: { clock, speed } },
    ...(game && clock !== old.clock ? [notice({ kind: 'clock', seconds: clock })] : []),
  ];
}
