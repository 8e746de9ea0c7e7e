import { foldRecord, type Entry, type GameState, type Seat } from '@freehold/engine';
import { standingsOf } from '@freehold/views';
import { PATIENCE } from '../limits.ts';
import { notice, type Duty, type RoomEvent } from './events.ts';
import { entriesSince, type OnlineGame } from './game.ts';
import { isStoodIn, type LiveRoom } from './presence.ts';
import { nameIn, type RoomState } from './state.ts';

/** The seats of profiles that could still lose a rated game by leaving it. */
function seatsAtStake({ audience, seats, game }: RoomState): Seat[] {
  if (audience !== 'match' || !game?.state.wait || game.ranked) return [];
  const rated = [...seats.keys()].filter((seat) => seats[seat]?.profile);
  return rated.length < 2 ? [] : rated.filter((seat) => isIn(game.state, game.forfeits, seat));
}

function isIn({ players }: GameState, forfeits: OnlineGame['forfeits'], seat: Seat): boolean {
  return !players[seat].bankrupt && !forfeits.flat().includes(seat);
}

/** The events by which some players have left a rated game for good. Others lose nothing by leaving. */
export function forfeiting(room: RoomState, leavers: readonly Seat[]): RoomEvent[] {
  const seats = seatsAtStake(room).filter((seat) => leavers.includes(seat));
  if (seats.length === 0) return [];
  return [
    { type: 'forfeited', seats },
    ...seats.map((seat) => notice({ kind: 'forfeited', name: nameIn(room, seat) })),
  ];
}

/**
 * Whoever has been gone, or stood in for, too long has left, even while the game is paused. Those who went together
 * leave together, and time in which no process held the room does not count.
 */
export function forfeitDuty({ room, attendance, now }: LiveRoom): Duty | null {
  const seats = seatsAtStake(room);
  const awaySince = (seat: Seat): number =>
    Math.min(
      attendance.goneSince(room.seats[seat]?.key ?? '', now) ?? Infinity,
      isStoodIn(room, seat) ? (room.game as OnlineGame).stoodInAt[seat] : Infinity,
    );
  const first = Math.min(...seats.map(awaySince));
  if (first === Infinity) return null;
  return {
    at: Math.max(first, attendance.since) + PATIENCE.forfeit,
    events: () =>
      forfeiting(
        room,
        seats.filter((seat) => awaySince(seat) < first + PATIENCE.together),
      ),
  };
}

/** Some events, and with them a quick match's ranking if they settle the order of its profiles, over or not. */
export function withRanking(room: RoomState, events: readonly RoomEvent[]): readonly RoomEvent[] {
  const atStake = seatsAtStake(room);
  if (atStake.length === 0 || !events.some(maySettle)) return events;
  const { places, state, forfeits } = placesAfter(room, events);
  const isSettled =
    state.result !== null || atStake.filter((seat) => isIn(state, forfeits, seat)).length <= 1;
  return isSettled ? [...events, { type: 'ranked', places }] : events;
}

function maySettle(event: RoomEvent): boolean {
  if (event.type === 'played')
    return event.step.facts.some(({ type }) => type === 'went-bankrupt' || type === 'game-ended');
  return event.type === 'forfeited';
}

/** Each profile's place among all the players, once some events are added. The first to have left comes last. */
export function placesAfter(
  room: RoomState,
  events: readonly RoomEvent[],
): { places: Record<string, number>; state: GameState; forfeits: OnlineGame['forfeits'] } {
  const game = room.game as OnlineGame;
  const record = { header: game.header, entries: [...entriesSince(game, 0), ...events.flatMap(entriesIn)] };
  const state = foldRecord(record);
  const forfeits = [
    ...game.forfeits,
    ...events.flatMap((event) => (event.type === 'forfeited' ? [event.seats] : [])),
  ];
  const stayed = standingsOf(record, state).filter(({ seat }) => !forfeits.flat().includes(seat));
  const placeOf = (seat: Seat): number => {
    const own = stayed.find((standing) => standing.seat === seat);
    if (own) return 1 + stayed.filter(({ place }) => place < own.place).length;
    return (
      room.seats.length -
      forfeits
        .slice(
          0,
          forfeits.findIndex((together) => together.includes(seat)),
        )
        .flat().length
    );
  };
  const places = room.seats.flatMap((one, seat) =>
    one?.profile ? [[one.profile, placeOf(seat)] as const] : [],
  );
  return { places: Object.fromEntries(places), state, forfeits };
}

function entriesIn(event: RoomEvent): Entry[] {
  return event.type === 'played' ? [event.step] : event.type === 'noted' ? [event.note] : [];
}
