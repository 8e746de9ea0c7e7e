import { entriesIn, keyOf, type Entry } from '@freehold/learning/results';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Version 1 of the database of progress, which stands beside that of the saves. It opens for ever. */
interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
}

/** What this page has added, which it goes by even if storage would not take it. */
const added: Entry[] = [];

async function withDatabase<Value>(use: (opened: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
  const opened = await openDB<Schema>('freehold-progress', 1, {
    upgrade: (created) => void created.createObjectStore('entries'),
  });
  return use(opened).finally(() => opened.close());
}

/** The player's progress, and whether this browser stores it. */
export async function readJournal(): Promise<{ entries: Entry[]; isStored: boolean }> {
  const stored = await withDatabase((opened) => opened.getAll('entries')).catch(() => null);
  return { entries: entriesIn([...(stored ?? []), ...added]), isStored: stored !== null };
}

/** Adds to the player's progress, and gives how many of the entries were new; `null` if storage failed. */
export function keep(entries: readonly Entry[]): Promise<number | null> {
  for (const entry of entries) added.push(entry);
  return withDatabase(async (opened) => {
    const { store, done } = opened.transaction('entries', 'readwrite');
    const adding = entriesIn(entries).map(async (entry) => {
      const known = await store.get(keyOf(entry));
      if (!known || entry.at < known.at) await store.put(entry, keyOf(entry));
      return !known;
    });
    const [news] = await Promise.all([Promise.all(adding), done]);
    return news.filter(Boolean).length;
  }).catch(() => null);
}
