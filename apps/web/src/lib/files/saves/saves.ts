import { foldRecord, type GameRecord } from '@freehold/engine';
import { formatEntry, formatHeader, parseRecord, type Parsed } from '@freehold/formats';
import { list, type Phrase } from '@freehold/i18n';
import type { Bookmark } from '@freehold/table';
import { tagged } from '$lib/kit/markup.ts';
import { database, freshId, linesOf, STORES, type SaveLabel } from './database.ts';
import { announceChange } from './news.ts';
import { progressOf, type Progress } from './progress.ts';

/** A saved game, as a list shows it. */
export interface SaveSummary extends Progress, Pick<SaveLabel, 'id' | 'name'> {}

/** What a save goes by: its name, or else its players'. */
export function titleOf({ name, players }: SaveSummary): Phrase {
  const names = name === null ? players.map((player) => player.name) : [name];
  return list(
    names.map((one) => tagged('bdi', one)),
    'unit',
  );
}

/** Every saved game, the last played first. Like all that follows, it rejects if storage fails. */
export async function listSaves(): Promise<SaveSummary[]> {
  const reading = (await database()).transaction(['labels', 'progress']);
  const [labels, progress] = await Promise.all([
    reading.objectStore('labels').getAll(),
    reading.objectStore('progress').getAll(),
  ]);
  return labels
    .map(({ id, name }, place) => ({ ...progress[place], id, name }))
    .sort((a, b) => b.playedAt - a.playedAt);
}

/** A save as the text of a record file, even if it is damaged. It is empty if there is no such save. */
export async function textOfSave(id: string): Promise<string> {
  return (await (await database()).getAll('lines', linesOf(id))).join('');
}

/** Reads a save, which any tab may go on playing; `null` if there is none. */
export async function loadSave(id: string): Promise<Parsed<GameRecord> | null> {
  const text = await textOfSave(id);
  if (text === '') return null;
  const parsed = parseRecord(text);
  return parsed.ok ? { ok: true, value: parsed.value.record } : parsed;
}

/** Stores a record as a new save, and gives its id. */
export async function createSave(
  record: GameRecord,
  name: string | null,
  playedAt = Date.now(),
  bookmark?: Bookmark,
): Promise<string> {
  const { header, entries } = record;
  const id = freshId();
  const lines = [formatHeader(header), ...entries.map((entry) => formatEntry(entry, header.position))];
  const progress = { ...progressOf(foldRecord(record), bookmark), playedAt };
  const writing = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([
    writing.done,
    writing.objectStore('labels').add({ id, name, writer: null }, id),
    writing.objectStore('progress').add(progress, id),
    ...lines.map((line, place) => writing.objectStore('lines').add(line, [id, place])),
  ]);
  announceChange(id);
  // Otherwise a browser that is short of space may clear the saves unasked. Plain HTTP has no `storage`.
  navigator.storage?.persist?.().catch(() => false);
  return id;
}

/** The name and the present writer of a save, if there is such a save. */
export async function labelOf(id: string): Promise<SaveLabel | undefined> {
  return (await database()).get('labels', id);
}

/** Names a save. A blank name makes it go by its players again. */
export async function renameSave(id: string, name: string): Promise<void> {
  const { store, done } = (await database()).transaction('labels', 'readwrite');
  const label = await store.get(id);
  await Promise.all([done, label && store.put({ ...label, name: name.trim() || null }, id)]);
  announceChange(id);
}

/** Deletes a save for good. A tab that is playing it can no longer write to it. */
export async function deleteSave(id: string): Promise<void> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  const label = await writing.objectStore('labels').get(id);
  await Promise.all([
    writing.done,
    label?.writer && writing.objectStore('fences').put(true, label.writer),
    writing.objectStore('labels').delete(id),
    writing.objectStore('progress').delete(id),
    writing.objectStore('lines').delete(linesOf(id)),
  ]);
  announceChange(id);
}
