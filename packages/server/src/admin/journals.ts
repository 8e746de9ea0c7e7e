import { REAL_TIME } from '@freehold/table/remote';
import { Journal } from '../room/journal.ts';
import { LOBBY_TOPIC, type Store } from '../store/store.ts';

/** A room's journal, read to its end by a program that serves nobody. What it writes, running servers hear of. */
export async function journalOf(store: Store, id: string): Promise<Journal> {
  // An operator is better served by the cause itself than by a player's refusal.
  const log = (_level: string, _event: string, fields?: { cause?: string }): never => {
    throw new Error(fields?.cause);
  };
  const journal = new Journal(
    id,
    { store, time: REAL_TIME, log, relisted: () => store.tell(LOBBY_TOPIC, {}) },
    () => {},
  );
  await journal.catchUp();
  return journal;
}
