import type { Repeatable } from '@freehold/protocol';
import type { RoomEvent } from './events.ts';
import type { LiveRoom } from './presence.ts';
import { keyOf } from './secrets.ts';

type Decide = (live: LiveRoom) => readonly RoomEvent[];

/** What a request with an id is known by when it comes again. Ids are the clients' own, so their secrets go into it. */
export function receiptOf(key: string | null, { id, token }: Repeatable): string | undefined {
  return id && keyOf(`${key} ${token} ${id}`);
}

/** A decision that is made once for a receipt, however often its request is sent. */
export function once(receipt: string | undefined, decide: Decide): Decide {
  if (!receipt) return decide;
  return (live) => {
    const events = live.room.receipts.has(receipt) ? [] : decide(live);
    return events.length > 0 ? [...events, { type: 'answered', receipt }] : events;
  };
}
