import type { RoomView } from '@freehold/protocol';
import { lookAtRoom, seatsHeld } from '@freehold/table/remote';
import { latestScreenRoom, screenToken } from './screen-tokens.ts';
import { keepRoom, keptRooms, type KeptRoom } from './seat-tokens.ts';

/** How many rooms are listed beside the games under way. */
const OTHERS = 6;

/** The rooms in which this browser holds a seat: every game under way, and then the latest of the rest. Its screen's is first. */
export async function yourRooms(): Promise<RoomView[]> {
  const kept = keptRooms();
  const asked = new Set<string>();

  /** A room, behind any rematch that this browser has yet to visit. */
  async function look(id: string, from: KeptRoom): Promise<RoomView[]> {
    if (asked.has(id)) return [];
    asked.add(id);
    const room = await lookAtRoom({ origin: location.origin, room: id }).catch(() => null);
    if (!room || seatsHeld(room, from.tokens).size === 0) return [];
    const rematches = room.rematch ? await look(room.rematch, from) : [];
    if (id === from.room && !from.done && [...rematches, room].every(({ phase }) => phase === 'over'))
      keepRoom({ ...from, done: true });
    return [...rematches, room];
  }

  const wanted = kept.filter(({ done }, place) => !done || place < OTHERS);
  const rooms = (await Promise.all(wanted.map((one) => look(one.room, one)))).flat();
  const isUnderWay = ({ phase }: RoomView): boolean => phase === 'playing';
  return [
    ...(await screenRoom()),
    ...rooms.filter(isUnderWay),
    ...rooms.filter((room) => !isUnderWay(room)).slice(0, OTHERS),
  ];
}

async function screenRoom(): Promise<RoomView[]> {
  const id = latestScreenRoom();
  const room =
    id && (await lookAtRoom({ origin: location.origin, room: id, token: screenToken(id) }).catch(() => null));
  return room && room.phase !== 'over' ? [room] : [];
}
