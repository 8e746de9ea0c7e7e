import type { Seat } from '@freehold/engine';
import type { RoomRequest } from '@freehold/protocol';
import type { RoomEvent, Seats, Setup } from './events.ts';
import { sanctioned } from './order.ts';
import { withGuest, withSeat, type Newcomer } from './seats.ts';
import type { RoomState } from './state.ts';

/** The first row of a room. Its opener holds a key, and is its host in the first seat unless it is a screen. */
export function opening(setup: Setup, request: RoomRequest, opener: Newcomer): RoomEvent[] {
  const { clock = null, speed = 'normal', minutes = null, screen, listed } = request;
  let seats: Seats = screen ? [] : withGuest([null], 0, opener);
  for (const bot of request.seats ?? Array<null>(4 - seats.length).fill(null))
    seats = withSeat(setup, seats, seats.length, bot);
  return firstRow({
    setup,
    settings: { clock, speed },
    minutes,
    seats,
    audience: listed ? 'listed' : 'friends',
    screen: screen ? opener.key : null,
  });
}

/** The first row of a room for the same people and the same game. Their tokens hold their seats there too. */
export function reopening(room: RoomState, host: Seat): RoomEvent[] {
  const seats = room.seats.map((occupant) => (occupant?.key || occupant?.bot ? occupant : null));
  return [
    ...firstRow({ ...room, seats, audience: room.audience === 'friends' ? 'friends' : 'strangers' }),
    { type: 'hosted', seat: host },
    ...(room.locked ? [{ type: 'locked', locked: true } as const] : []),
    ...(['muted', 'removed'] as const).flatMap((sanction): RoomEvent[] => {
      const holders = sanctioned(room, sanction);
      return holders.length > 0 ? [{ type: 'sanctioned', holders, sanction }] : [];
    }),
  ];
}

/** The events that make a room. */
export function firstRow({
  setup,
  settings,
  minutes,
  seats,
  audience,
  screen,
}: Pick<RoomState, 'setup' | 'settings' | 'minutes' | 'seats' | 'audience' | 'screen'>): RoomEvent[] {
  const events: (RoomEvent | false)[] = [
    { type: 'opened', setup },
    audience !== 'friends' && { type: 'opened-to', audience },
    screen !== null && { type: 'screened', key: screen },
    { type: 'configured', settings },
    minutes !== null && { type: 'length-set', minutes },
    { type: 'seated', seats },
  ];
  return events.filter((event) => event !== false);
}
