import { list, meaning, t, textOf } from '@freehold/i18n';
import type { RoomView } from '@freehold/protocol';
import { describeRoom, seatTags } from '@freehold/views';
import type { Visit } from './visit.ts';

/** A room's seats, as one sentence. */
export function seatsLine(room: RoomView): string {
  const seats = room.seats.map(({ name }, seat) => {
    const tags = textOf(list(seatTags(room, seat), 'unit'));
    return `${seat + 1} ${name ?? meaning('seat')`open`}${tags && ` (${tags})`}`;
  });
  return t`Seats: ${list(seats, 'unit')}.`;
}

/** A room in a few lines: its game, its seats and its link. */
export function roomLines({ room, linkFor, caveat }: Visit): string[] {
  return [
    `${describeRoom(room()).join('. ')}.`,
    seatsLine(room()),
    ...(room().locked ? [t`The room is locked.`] : []),
    ...(room().listed && !room().match ? [t`It is listed in the lobby.`] : []),
    room().match ? t`The link to this room:` : t`The link to send:`,
    linkFor(),
    ...(caveat && !room().match ? [caveat] : []),
  ];
}
