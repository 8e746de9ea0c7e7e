import { checkName } from '@freehold/formats';
import { capitalized, t } from '@freehold/i18n';
import {
  formatRoomLink,
  type Guest,
  type MatchSize,
  type RoomLink,
  type RoomRequest,
  type RoomView,
} from '@freehold/protocol';
import type { TableSettings } from '@freehold/table';
import { findMatch, openRoom, originForFriends, RoomClient } from '@freehold/table/remote';
import { obstacleToSitting } from '@freehold/views';
import { Failure } from '../../files/failure.ts';
import { profileOn } from '../../files/kept-profile.ts';
import { keptTokens } from '../../files/kept-seats.ts';

/** This program's visit in a room that it has reached. */
export interface Visit {
  readonly client: RoomClient;
  /** The visitor is to be offered any open seat, with this piece if they have named one. */
  readonly wantsSeat: boolean;
  readonly piece?: string;
  room(): RoomView;
  /** Takes a seat: as this user's profile, if that is the name. A refusal is thrown as a `RoomError`. */
  join(guest: Guest): Promise<void>;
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
  readonly program?: boolean;
  readonly ignored?: readonly string[];
}

const CAVEAT = t`It works only on this machine: for friends on your network, run 'freehold serve --host 0.0.0.0'.`;

/** Connects to a room, and keeps any seat that is taken there. A room that cannot be reached is a failure. */
export async function visitRoom(link: RoomLink, settings: TableSettings, who: Visitor): Promise<Visit> {
  const tokens = who.watch ? undefined : keptTokens(link.origin);
  const client = new RoomClient(link, { settings, tokens, name: who.name, ignored: who.ignored });
  const { room: reached, trouble, connection } = await client.until(({ room, trouble }) => room ?? trouble);
  if (!reached) {
    client.close();
    throw new Failure({ code: connection === 'missing' ? 'no-room' : 'unreachable', message: trouble ?? '' });
  }
  const shared = await originForFriends(link.origin).catch(() => null);
  const room = (): RoomView => client.status().room ?? reached;

  const profile = profileOn(link.origin);
  const join = (guest: Guest): Promise<void> => profile.seat(guest, (known) => client.join(known));
  const own = profile.ticket();
  const isOwn = own && !who.watch && !who.program && profile.isNamed(who.name ?? own.name);
  // A profile that has come from another device takes its seat along.
  if (isOwn && reached.you === null && reached.seats.some((seat) => seat.profile === own.profile))
    await join({ name: own.name }).catch(() => {});

  let next: Promise<Visit> | undefined;

  async function enterRematch(): Promise<Visit> {
    const { link, table, ignored } = client.status();
    const id = room().rematch ?? (await client.act({ action: 'rematch' })).room;
    const visit = await visitRoom({ ...link, room: id as string }, table?.view().settings ?? settings, {
      ...who,
      ignored,
    });
    return { ...visit, wantsSeat: false, piece: undefined };
  }

  return {
    client,
    wantsSeat: !who.watch,
    piece: who.piece,
    room,
    join,
    linkFor: (token) => formatRoomLink({ ...link, origin: shared ?? link.origin, token }),
    caveat: shared === null ? CAVEAT : null,
    rematch: () => (next ??= enterRematch().finally(() => (next = undefined))),
    leave() {
      client.close();
      if (client.status().connection === 'missing' || room().removed) return t`You have left the room.`;
      const token = room().you === null ? undefined : client.status().link.token;
      const isKept = !token || token === tokens?.read().get(link.room)?.[0];
      const address = formatRoomLink({ ...link, token: isKept ? undefined : token });
      return t`To come back: freehold join ${isKept ? address : `"${address}"`}`;
    },
  };
}

/** Opens a room, and gives the link to its host's seat. */
export function hostRoom(origin: string, request: RoomRequest): Promise<RoomLink> {
  return profileOn(origin).seat(request, (guest) => openRoom(origin, { ...request, ...guest }));
}

/** Takes a seat in a quick match, and gives its link. */
export function matchOn(origin: string, guest: Guest, players?: MatchSize): Promise<RoomLink> {
  return profileOn(origin).seat(guest, (known) =>
    findMatch(origin, known, { players, tokens: keptTokens(origin) }),
  );
}

/** Whether a room has a seat for someone who holds none. */
export function hasSeatFor(room: RoomView): boolean {
  return room.phase === 'lobby' && room.you === null && obstacleToSitting(room) === null;
}

/** The name to offer someone who has given none: their profile's on a server, or else their account's. */
export function usualName(origin: string): string {
  const own = profileOn(origin).ticket();
  if (own) return own.name;
  const account = process.env.USER ?? process.env.USERNAME ?? '';
  return checkName(account) ? t`Guest` : capitalized(account);
}
