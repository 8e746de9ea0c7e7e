import type { Seat } from '@freehold/engine';
import type { ChatLine, RoomLink, RoomView } from '@freehold/protocol';
import type { Table } from '../table.ts';
import { lookAtProfile } from './server-calls.ts';

/** All that a client knows of its room. A status never changes: the client replaces it. */
export interface RoomStatus {
  /** With a token, once this client has one. */
  readonly link: RoomLink;
  /** `missing` is final: there is no such room. */
  readonly connection: 'connecting' | 'live' | 'catching-up' | 'missing';
  /** What last went wrong, as a sentence, for as long as it matters. */
  readonly trouble: string | null;
  readonly room: RoomView | null;
  /** `null` until the game starts, and then always the same table. */
  readonly table: Table | null;
  readonly chat: readonly ChatLine[];
  /** The names of those whose chat this person does not want to see. */
  readonly ignored: readonly string[];
  /** When the clock runs out, by this machine's time. */
  readonly deadline: { readonly seat: Seat; readonly at: number } | null;
  /** The places in the record of what was played while the connection was down: `from`, up to but not `to`. */
  readonly missed: { readonly from: number; readonly to: number } | null;
  /** This person's rating now, and what the game did to it, once a game that counts is settled. */
  readonly rated: { readonly rating: number; readonly change: number } | null;
}

/** What a client knows before it has reached its room. */
export function firstStatus(link: RoomLink, ignored: readonly string[] = []): RoomStatus {
  const nothing = { trouble: null, room: null, table: null, deadline: null, missed: null, rated: null };
  return { link, connection: 'connecting', chat: [], ignored, ...nothing };
}

/** What a settled game did to the rating of a client's player. It is only news, so a failure gives none. */
export async function ratedIn(
  { id, match, seats, you }: RoomView,
  origin: string,
): Promise<RoomStatus['rated']> {
  const profile = match && you !== null && seats[you].profile;
  const page = profile ? await lookAtProfile(origin, profile).catch(() => null) : null;
  const change = page?.games.find(({ room }) => room === id)?.change ?? null;
  return page && change !== null ? { rating: page.rating, change } : null;
}
