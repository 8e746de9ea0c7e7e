import { formatRoomLink, type RoomLink, type RoomView } from '@freehold/protocol';
import type { TableSettings } from '@freehold/table';
import { originForFriends, RoomClient } from '@freehold/table/remote';
import { Failure } from '../frame/failure.ts';
import { keptTokens } from './kept-seats.ts';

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

/** Which of this user's seats is wanted: a named player's, none, or by default the first that was kept. */
interface Who {
  readonly name?: string;
  readonly watch?: boolean;
}

const CAVEAT =
  "It works only on this machine: for friends on your network, run 'freehold serve --host 0.0.0.0'.";

/** Connects to a room, and keeps any seat that is taken there. A room that cannot be reached is a failure. */
export async function enter(link: RoomLink, settings: TableSettings, who: Who): Promise<Stay> {
  const tokens = who.watch ? undefined : keptTokens(link.origin);
  const client = new RoomClient(link, { settings, tokens, name: who.name });
  const { room: reached, trouble, connection } = await client.until(({ room, trouble }) => room ?? trouble);
  if (!reached) {
    client.close();
    throw new Failure({ code: connection === 'missing' ? 'no-room' : 'unreachable', message: trouble ?? '' });
  }
  const shared = await originForFriends(link.origin).catch(() => null);
  const room = (): RoomView => client.status().room ?? reached;

  let next: Promise<Stay> | undefined;

  async function enterRematch(): Promise<Stay> {
    const { link, table } = client.status();
    const id = room().rematch ?? (await client.act({ action: 'rematch' })).room;
    return enter({ ...link, room: id as string }, table?.view().settings ?? settings, who);
  }

  return {
    client,
    room,
    linkFor: (token) => formatRoomLink({ ...link, origin: shared ?? link.origin, token }),
    caveat: shared === null ? CAVEAT : null,
    rematch: () => (next ??= enterRematch().finally(() => (next = undefined))),
    leave() {
      client.close();
      const token = room().you === null ? undefined : client.status().link.token;
      const isKept = !token || token === tokens?.read().get(link.room)?.[0];
      const address = formatRoomLink({ ...link, token: isKept ? undefined : token });
      return `To come back: freehold join ${isKept ? address : `"${address}"`}`;
    },
  };
}
