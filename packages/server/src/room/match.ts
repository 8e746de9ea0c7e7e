import { optionsFor } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { MATCH_TIMES, RoomError, type MatchSize } from '@freehold/protocol';
import { PATIENCE } from '../limits.ts';
import type { Duty, RoomEvent, Seats } from './events.ts';
import { firstRow } from './opening.ts';
import { isConnected, type LiveRoom } from './presence.ts';
import { starting } from './seating.ts';
import { withSeat } from './seats.ts';
import { checkNotStarted, type RoomState } from './state.ts';

/** The computer player that fills a quick match. */
const FILLER = 'steady';

/** The first row of a quick match, with every seat open. */
export function openingMatch(players: MatchSize): RoomEvent[] {
  return firstRow({
    setup: { rules: 'classic', board: 'atlantic-city', options: optionsFor('classic') },
    settings: { clock: MATCH_TIMES.clock, speed: 'fast' },
    minutes: MATCH_TIMES.minutes,
    seats: Array<null>(players).fill(null),
    audience: 'match',
    screen: null,
  });
}

/** Whether newcomers should be sent to a quick match. One that everyone has left would show them others' chat. */
export function isGathering({ game, closed, seats, sequence, occupiedSince }: RoomState): boolean {
  return !game && !closed && seats.includes(null) && (sequence === 1 || occupiedSince !== null);
}

/** From when a quick match may start with seats to spare. */
export function gatheredAt({ audience, occupiedSince }: RoomState): number {
  return audience === 'match' && occupiedSince !== null ? occupiedSince + PATIENCE.gathering : Infinity;
}

/** A quick match starts by itself once everyone is there. Someone who has just closed it still counts as connected, but not here. */
export function matchDuty({ room, attendance, now }: LiveRoom): Duty | null {
  const isReady =
    room.audience === 'match' &&
    room.seats.every((one) => one?.key && attendance.hasShownSince(one.key, room.seatedAt));
  return isReady ? { at: 0, events: () => starting(room, now) } : null;
}

/** Starts a quick match with those who are there, and if wanted with computer players in the other seats. */
export function startingMatch(live: LiveRoom, fills: boolean): RoomEvent[] {
  const { room, now } = live;
  checkNotStarted(room);
  if (room.audience !== 'match') throw new RoomError('not-now', t`This room is not a quick match.`);
  if (now < gatheredAt(room)) throw new RoomError('not-now', t`Give others a moment to join.`);
  let seats: Seats = room.seats.map((occupant, seat) => (isConnected(live, seat) ? occupant : null));
  while (fills && seats.includes(null)) seats = withSeat(room.setup, seats, seats.indexOf(null), FILLER);
  return starting({ ...room, seats }, now);
}
