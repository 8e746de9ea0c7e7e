import { setImmediate as othersTurn } from 'node:timers/promises';
import { formatEntry, formatHeader } from '@freehold/formats';
import type { OnlineGame } from '../room/game.ts';

const ENTRIES_AT_ONCE = 50;

/** A game as it stands, as the text of a record. It comes a little at a time, so that other games can move meanwhile. */
export async function* recordText({ header, entries }: OnlineGame): AsyncGenerator<string> {
  const { length } = entries;
  yield formatHeader(header);
  for (let from = 0; from < length; from += ENTRIES_AT_ONCE) {
    await othersTurn();
    const some = entries.slice(from, Math.min(from + ENTRIES_AT_ONCE, length));
    yield some.map(({ json }) => formatEntry(JSON.parse(json), header.position)).join('');
  }
}
