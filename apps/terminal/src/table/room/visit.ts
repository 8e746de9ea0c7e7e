import { checkName } from '@freehold/formats';
import { capitalized, t } from '@freehold/i18n';
import { formatRoomLink, type RoomLink, type RoomView } from '@freehold/protocol';
import type { TableSettings } from '@freehold/table';
import { originForFriends, RoomClient } from '@freehold/table/remote';
import { Failure } from '../../files/failure.ts';
import { keptTokens } from '../../files/kept-seats.ts';

/** This program's visit in a room that it has reached. */
export interface Visit {
  readonly client: RoomClient;
  /** The visitor is to be offered any open seat, with this piece if they have named one. */
  readonly wantsSeat: boolean;
  readonly piece?: string;
  room(): RoomView;
  /** The room's link as others need it, or with a token a seat's. */
  linkFor(token?: string): string;
  /** What to add to a link that only this machine can use. */
  readonly caveat: string | null;
  /** Enters the room of the next game, and opens it if nobody has yet. */
  rematch(): Promise<Visit>;
  /** Disconnects, and gives the line that says how to come back. */
  leave(): string;
}

/** Who comes to a room. Of this user's seats they get a named player's, none, or by default the first that was kept. */
interface Visitor {
  readonly name?: string;
  readonly piece?: string;
  readonly watch?: boolean;
}

const CAVEAT = t`It works only on this machine: for friends on your network, run 'freehold serve --host 0.0.0.0'.`;

/** Connects to a room, and keeps any seat that is taken there. A room that cannot be reached is a failure. */
export async function visitRoom(link: RoomLink, settings: TableSettings, who: Visitor): Promise<Visit> {
  const tokens = who.watch ? undefined : keptTokens(link.origin);
  const client = new RoomClient(link, { settings, tokens, name: who.name });
  const { room: reached, trouble, connection } = await client.until(({ room, trouble }) => room ?? trouble);
  if (!reached) {
    client.close();
    throw new Failure({ code: connection === 'missing' ? 'no-room' : 'unreachable', message: trouble ?? '' });
  }
  const shared = await originForFriends(link.origin).catch(() => null);
  const room = (): RoomView => client.status().room ?? reached;

  let next: Promise<Visit> | undefined;

  async function enterRematch(): Promise<Visit> {
    const { link, table } = client.status();
    const id = room().rematch ?? (await client.act({ action: 'rematch' })).room;
    const visit = await visitRoom({ ...link, room: id as string }, table?.view().settings ?? settings, who);
    return { ...visit, wantsSeat: false, piece: undefined };
  }

  return {
    client,
    wantsSeat: !who.watch,
    piece: who.piece,
    room,
    linkFor: (token) => formatRoomLink({ ...link, origin: shared ?? link.origin, token }),
    caveat: shared === null ? CAVEAT : null,
    rematch: () => (next ??= enterRematch().finally(() => (next = undefined))),
    leave() {
      client.close();
      const token = room().you === null ? undefined : client.status().link.token;
      const isKept = !token || token === tokens?.read().get(link.room)?.[0];
      const address = formatRoomLink({ ...link, token: isKept ? undefined : token });
      return t`To come back: freehold join ${isKept ? address : `"${address}"`}`;
    },
  };
}

/** Whether a lobby has a seat for someone who holds none. */
export function hasSeatFor({ phase, you, seats }: RoomView): boolean {
  return phase === 'lobby' && you === null && seats.some(({ name }) => name === null);
}

/** The name to offer someone who has given none: their account's. */
export function usualName(): string {
  const account = process.env.USER ?? process.env.USERNAME ?? '';
  return checkName(account) ? t`Guest` : capitalized(account);
}
