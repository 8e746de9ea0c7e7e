import { plural, t } from '@freehold/i18n';
import { goto } from '$app/navigation';
import {
  holdsBoards,
  holdsProgress,
  isBesideGames,
  isList,
  labeller,
  unpackSaves,
  type Label,
} from '$lib/files/archive.ts';
import { goToReplay } from '$lib/files/go-to-replay.ts';
import { goToLesson } from '$lib/files/own-lesson.ts';
import { bytesOf, readFiles, unreadable, type ReadFile } from '$lib/files/read-files.ts';
import { describeStorageFailure } from '$lib/files/saves/database.ts';
import { importGames, knownGames, type Incoming } from '$lib/files/saves/import-games.ts';
import { startGame } from '$lib/files/saves/start-game.ts';
import { linkTo } from '$lib/kit/address.ts';
import { told, type Outcome } from './outcome.ts';

/** A file that was read, and what is known of its game. */
type Labelled = ReadFile & { readonly label: Label };

/**
 * Does what files are for. One game or lesson is played, and one board is set up. Several games, or an archive of them,
 * are added to the saves, and an archive's boards and progress to the browser's own. A single game is called by `title`.
 */
export async function openFiles(files: readonly File[], title?: string): Promise<Outcome[]> {
  const archives = files.filter(({ name }) => /\.zip$/i.test(name));
  const others = files.filter(isBesideGames);
  const loose = await readLabelled(files.filter((file) => !archives.includes(file)));
  if (archives.length + others.length === 0 && loose.length === 1)
    return open(loose[0], title ?? loose[0].label.name);
  // Files that come with an archive's lists are that archive, unpacked.
  const collections = files.some(isList) ? [loose] : loose.map((file) => [file]);
  const unpacked = await Promise.all(archives.map(readArchive));
  others.push(...unpacked.flatMap((archive) => archive.others));
  const [boards, progress] = [others.filter(holdsBoards), others.filter(holdsProgress)];
  return [
    ...(await add([...collections, ...unpacked.map(({ games }) => games)])),
    ...(boards.length > 0 ? await (await import('./import-boards.ts')).importBoards(boards) : []),
    ...(progress.length > 0 ? await (await import('./import-progress.ts')).importProgress(progress) : []),
  ];
}

async function readLabelled(files: readonly File[]): Promise<Labelled[]> {
  const labelOf = await labeller(files);
  const read = await readFiles(
    files.every(isList) ? files : files.filter((file) => !isList(file) && !isBesideGames(file)),
  );
  return read.map((one) => ({ ...one, label: labelOf(one.file) }));
}

async function readArchive(archive: File): Promise<{ games: Labelled[]; others: File[] }> {
  try {
    const files = unpackSaves(await bytesOf(archive), archive.lastModified);
    return { games: await readLabelled(files), others: files.filter(isBesideGames) };
  } catch (error) {
    return { games: [{ ...unreadable(archive, error), label: { name: null, playedAt: 0 } }], others: [] };
  }
}

async function open(file: ReadFile, name: string | null): Promise<Outcome[]> {
  if (file.kind === 'refused') return [{ tone: 'danger', text: file.message }];
  if (file.kind === 'board')
    await goto(linkTo('/new'), { state: { board: file.board, warnings: [...file.warnings] } });
  else if (file.lesson) await goToLesson({ lesson: file.lesson, record: file.record });
  // An online game's dice cannot be rolled here, but its replay can be forked.
  else if (!('seed' in file.record.header.luck)) await goToReplay(file.record, 0, { title: file.name });
  else {
    const { kind, record, warnings } = file;
    const id = kind === 'record' && (await saveAt({ record, name, playedAt: Date.now() }).catch(() => null));
    if (id) await goto(linkTo(`/play/${id}`), { state: { warnings: [...warnings] } });
    else await startGame(record, name, warnings);
  }
  return [];
}

/** The save that stands just where a game does; `null` if its save has gone further, and must not be taken back. */
async function saveAt(game: Incoming): Promise<string | null> {
  const { value } = await importGames([game], await knownGames()).next();
  return value.fate === 'behind' ? null : value.id;
}

async function add(collections: readonly Labelled[][]): Promise<Outcome[]> {
  const remarks = collections.flat().flatMap(remarksOn);
  const counts = { added: 0, updated: 0, level: 0, behind: 0 };
  try {
    const known = await knownGames();
    for (const files of collections) {
      const games = files.flatMap((file) =>
        'record' in file ? [{ ...file.label, record: file.record }] : [],
      );
      for await (const { fate } of importGames(games, known)) counts[fate]++;
    }
  } catch (error) {
    remarks.unshift({ tone: 'danger', text: describeStorageFailure(error) });
  }
  const { added, updated, level, behind } = counts;

  return [
    ...told(added, 'good', t`Added ${plural(added, '# game', '# games')}.`),
    ...told(
      updated,
      'good',
      t`Updated ${plural(updated, '# game', '# games')} that had been played further.`,
    ),
    ...told(
      level + behind,
      'info',
      t`Left out ${plural(level + behind, '# game', '# games')} that you have.`,
    ),
    ...remarks,
  ];
}

function remarksOn(file: ReadFile): Outcome[] {
  if (file.kind === 'refused') return [{ tone: 'danger', text: file.message }];
  if (file.kind !== 'board') return file.warnings.map((text) => ({ tone: 'info', text }));
  return [
    {
      tone: 'info',
      text: t`${file.name} is a board. Open it by itself, or with one position, to play on it.`,
    },
  ];
}
