import type { RoomView } from '@freehold/protocol';
import { describeRoom, seatTags } from '@freehold/views';
import type { Visit } from './visit.ts';

/** A room's seats, as one sentence. */
export function seatsLine(room: RoomView): string {
  const seats = room.seats.map(({ name }, seat) => {
    const tags = seatTags(room, seat).join(', ');
    return `${seat + 1} ${name ?? 'open'}${tags && ` (${tags})`}`;
  });
  return `Seats: ${seats.join(', ')}.`;
}

/** A room in a few lines: its game, its seats and its link. */
export function roomLines({ room, linkFor, caveat }: Visit): string[] {
  return [
    `${describeRoom(room()).join('. ')}.`,
    seatsLine(room()),
    'The link to send:',
    linkFor(),
    ...(caveat ? [caveat] : []),
  ];
}
