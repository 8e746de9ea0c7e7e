import type { TableSettings } from '@freehold/table';
import {
  formatRoomLink,
  originForFriends,
  RoomClient,
  type RoomLink,
  type RoomView,
} from '@freehold/table/remote';
import { Failure } from '../frame/failure.ts';
import { keepSeat } from './kept-seats.ts';

/** This program's stay in a room that it has reached. */
export interface Stay {
  readonly client: RoomClient;
  room(): RoomView;
  /** The room's link as others need it, or with a token a seat's. */
  linkFor(token?: string): string;
  /** What to add to a link that only this machine can use. */
  readonly caveat: string | null;
  /** Enters the room of the next game, and opens it if nobody has yet. */
  rematch(): Promise<Stay>;
  /** Disconnects, and gives the line that says how to come back. */
  leave(): string;
}

const CAVEAT =
  "It works only on this machine: for friends on your network, run 'freehold serve --host 0.0.0.0'.";

/** Connects to a room, and keeps any seat that is taken there. A room that cannot be reached is a failure. */
export async function enter(link: RoomLink, settings: TableSettings): Promise<Stay> {
  const client = new RoomClient(link, { settings });
  const { room: reached, trouble, connection } = await client.until(({ room, trouble }) => room ?? trouble);
  if (!reached) {
    client.close();
    throw new Failure({ code: connection === 'missing' ? 'no-room' : 'unreachable', message: trouble ?? '' });
  }
  const shared = await originForFriends(link.origin).catch(() => null);
  const room = (): RoomView => client.status().room ?? reached;

  // A token that holds no seat must not replace one that does.
  let latest = reached.you === null ? link.token : undefined;
  let isKept = true;
  function keep(): void {
    const now = client.status().link;
    if (now.token !== latest) isKept = keepSeat(now);
    latest = now.token;
  }
  client.subscribe(keep);
  keep();

  return {
    client,
    room,
    linkFor: (token) => formatRoomLink({ ...link, origin: shared ?? link.origin, token }),
    caveat: shared === null ? CAVEAT : null,
    async rematch() {
      const next = room().rematch ?? (await client.act({ action: 'rematch' })).room;
      const token = room().you === null ? undefined : latest;
      return enter(
        { origin: link.origin, room: next as string, token },
        client.status().table?.view().settings ?? settings,
      );
    },
    leave() {
      client.close();
      const address = formatRoomLink({ ...link, token: isKept ? undefined : latest });
      return `To come back: freehold join ${isKept ? address : `"${address}"`}`;
    },
  };
}
