import { goto } from '$app/navigation';
import { formatRecord, LIMITS } from '@freehold/formats';
import { countOf } from '@freehold/narration';
import { unpackSaves } from '$lib/files/archive.ts';
import { readFiles, type ReadFile } from '$lib/files/read-files.ts';
import { goToReplay } from '$lib/replay/go-to-replay.ts';
import { describeStorageFailure } from '$lib/saves/database.ts';
import { createSave, listSaves, loadSave } from '$lib/saves/saves.ts';
import { startGame } from '$lib/saves/start-game.ts';

/** A sentence on what came of opening some files. */
export interface Outcome {
  readonly tone: 'good' | 'info' | 'danger';
  readonly text: string;
}

/** A file that was read, and what to call its game. */
type Titled = ReadFile & { readonly title: string | null };

/**
 * Does what files are for. One game is played, and one board is set up. Several games, or an archive of them, are added
 * to the saves. A single game is called by `title`.
 */
export async function openFiles(files: readonly File[], title: string | null = null): Promise<Outcome[]> {
  const archives = files.filter(({ name }) => /\.zip$/i.test(name));
  const loose = await readFiles(files.filter((file) => !archives.includes(file)));
  if (archives.length === 0 && loose.length === 1) return open(loose[0], title);
  const unpacked = await Promise.all(archives.map(readArchive));
  return add([...loose.map((file) => ({ ...file, title: null })), ...unpacked.flat()]);
}

async function open(file: ReadFile, title: string | null): Promise<Outcome[]> {
  if (file.kind === 'refused') return [{ tone: 'danger', text: file.message }];
  if (file.kind === 'board') await goto('/new', { state: { board: file.board } });
  else if ('seed' in file.record.header.luck) await startGame(file.record, title, file.warnings);
  // An online game's dice cannot be rolled here, but its replay can be forked.
  else await goToReplay(file.record, 0, { title: file.name });
  return [];
}

async function readArchive(archive: File): Promise<Titled[]> {
  try {
    if (archive.size > LIMITS.recordBytes)
      throw new Error(`it is larger than ${LIMITS.recordBytes / 1e6} MB.`);
    const saves = unpackSaves(new Uint8Array(await archive.arrayBuffer()));
    const read = await readFiles(saves.map(({ content, fileName }) => new File([content], fileName)));
    return read.map((file) => ({
      ...file,
      title: saves.find(({ fileName }) => fileName === file.name)?.name ?? null,
    }));
  } catch (error) {
    const message = `${archive.name} cannot be read: ${error instanceof Error ? error.message : error}`;
    return [{ name: archive.name, kind: 'refused', message, title: null }];
  }
}

async function add(files: readonly Titled[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let [added, known] = [0, 0];
  try {
    const saved = await savedRecords();
    for (const file of files) {
      if (file.kind === 'refused') outcomes.push({ tone: 'danger', text: file.message });
      else if (file.kind === 'board')
        outcomes.push({ tone: 'info', text: `${file.name} is a board. Open it by itself to play on it.` });
      else if (saved.has(formatRecord(file.record))) known++;
      else {
        await createSave(file.record, file.title);
        added++;
        outcomes.push(...file.warnings.map((text): Outcome => ({ tone: 'info', text })));
      }
    }
  } catch (error) {
    outcomes.push({ tone: 'danger', text: describeStorageFailure(error) });
  }
  if (known > 0)
    outcomes.unshift({ tone: 'info', text: `Left out ${countOf(known, 'game')} that you have.` });
  if (added > 0) outcomes.unshift({ tone: 'good', text: `Added ${countOf(added, 'game')}.` });
  return outcomes;
}

/** Each save as a file's record would be written after reading, since reading puts keys in an order of its own. */
async function savedRecords(): Promise<Set<string>> {
  const loaded = await Promise.all((await listSaves()).map(({ id }) => loadSave(id)));
  return new Set(loaded.flatMap((save) => (save?.ok ? [formatRecord(save.value)] : [])));
}
