import type { Repeatable } from '@freehold/table/remote';
import type { RoomEvent } from './events.ts';
import type { Scene } from './presence.ts';
import { keyOf } from './secrets.ts';

type Decide = (scene: Scene) => readonly RoomEvent[];

/** What a request with an id is known by when it comes again. Ids are the clients' own, so their secrets go into it. */
export function receiptOf(key: string | null, { id, token }: Repeatable): string | undefined {
  return id && keyOf(`${key} ${token} ${id}`);
}

/** A decision that is made once for a receipt, however often its request is sent. */
export function once(receipt: string | undefined, decide: Decide): Decide {
  if (!receipt) return decide;
  return (scene) => {
    const events = scene.room.receipts.has(receipt) ? [] : decide(scene);
    return events.length > 0 ? [...events, { type: 'answered', receipt }] : events;
  };
}
